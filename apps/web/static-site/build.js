// Builds the static site: the app without online play, as a folder that works wherever a host puts it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { relativeManifest, relativePage } from './relative.js';
import { copyRoutes } from './routes.js';

// The settings read this as they load, here and in the threads that SvelteKit starts.
process.env.FREEHOLD_BUILDING = 'static';
const { ROUTES, SITE } = await import('./settings.js');

/** @type {(file: string, change: (text: string) => string) => void} */
const rewrite = (file, change) =>
  writeFileSync(join(SITE, file), change(readFileSync(join(SITE, file), 'utf8')));

copyRoutes(ROUTES);
await build();
rewrite('index.html', relativePage);
rewrite('manifest.webmanifest', relativeManifest);
// Without this, GitHub Pages leaves out `_app`.
writeFileSync(join(SITE, '.nojekyll'), '');
