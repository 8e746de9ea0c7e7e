import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const ONLINE = ['online', 'room'];
/** The static site's one page is already the empty one that the service worker needs. */
const LEFT_OUT = [...ONLINE, 'offline'].map((name) => join('src/routes', name));

/** Copies the app's routes into a folder, with one page in the place of all those of online play. */
export function copyRoutes(/** @type {string} */ folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync('src/routes', folder, { recursive: true, filter: (path) => !LEFT_OUT.includes(join(path)) });
  for (const name of ONLINE)
    cpSync('src/lib/screens/no-server/NeedsServer.svelte', join(folder, name, '[...rest]/+page.svelte'));
}
