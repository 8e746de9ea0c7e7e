import { pathToFileURL } from 'node:url';
import { installedPath } from '../frame/installed-path.ts';

/** Serves the built web app. */
export async function serve(): Promise<void> {
  process.env.HOST = '127.0.0.1';
  await import(pathToFileURL(installedPath('apps/web/build/index.js')).href);
}
