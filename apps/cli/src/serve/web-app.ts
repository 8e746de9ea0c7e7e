import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { pathToFileURL } from 'node:url';
import { Failure } from '@freehold/terminal/failure';
import { installedPath } from '@freehold/terminal/files';

/** What every page and file is sent with. The web app adds its content security policy. */
const SECURITY_HEADERS = new Map([
  ['x-content-type-options', 'nosniff'],
  ['x-frame-options', 'DENY'],
  // A room's link is its key, so it must not follow a visitor to another site.
  ['referrer-policy', 'same-origin'],
]);

/** Answers with the built web app. It loads at the first request, so that a restart is back in its games sooner. */
export function webApp(): RequestListener {
  const file = installedPath('dist', 'web', 'handler.js');
  if (!existsSync(file)) {
    throw new Failure({ code: 'not-built', message: "the web app is not built yet: run 'npm run build'" });
  }
  let loading: Promise<{ handler: RequestListener }> | undefined;
  return async (request, response) => {
    const { handler } = await (loading ??= import(pathToFileURL(file).href));
    handler(request, response.setHeaders(SECURITY_HEADERS));
  };
}
