import { existsSync } from 'node:fs';
import type { IncomingHttpHeaders, RequestListener } from 'node:http';
import { pathToFileURL } from 'node:url';
import { bestLanguage, languageInCookie } from '@freehold/i18n';
import { Failure } from '@freehold/terminal/failure';
import { installedPath } from '@freehold/terminal/files';
import { languageCodes } from '@freehold/terminal/language';

/** What every page and file is sent with. The web app adds its content security policy. */
const SECURITY_HEADERS = new Map([
  ['x-content-type-options', 'nosniff'],
  ['x-frame-options', 'DENY'],
  // A room's link is its key, so it must not follow a visitor to another site.
  ['referrer-policy', 'same-origin'],
]);

/**
 * Answers with the built web app, in the visitor's language. Each language loads at its first request, so that a
 * restart is back in its games sooner.
 */
export function webApp(): RequestListener {
  if (!existsSync(handlerFile('en'))) {
    throw new Failure({ code: 'not-built', message: "the web app is not built yet: run 'npm run build'" });
  }
  const codes = languageCodes().filter((code) => existsSync(handlerFile(code)));
  const loading: Record<string, Promise<{ handler: RequestListener }>> = {};
  return async (request, response) => {
    const code = bestLanguage(wantedBy(request.headers), codes);
    const { handler } = await (loading[code] ??= import(pathToFileURL(handlerFile(code)).href));
    handler(request, response.setHeaders(SECURITY_HEADERS));
  };
}

function handlerFile(code: string): string {
  return installedPath('dist', 'web', code === 'en' ? 'handler.js' : `handler.${code}.js`);
}

/** The setting's language, and then the browser's, the most wanted first. */
function wantedBy({ cookie = '', 'accept-language': accepted = '' }: IncomingHttpHeaders): string[] {
  const weightOf = (tag: string): number => Number(/;\s*q=([\d.]+)/.exec(tag)?.[1] ?? 1);
  const tags = accepted.split(',').filter((tag) => weightOf(tag) > 0);
  return [languageInCookie(cookie) ?? '', ...tags.sort((one, other) => weightOf(other) - weightOf(one))];
}
