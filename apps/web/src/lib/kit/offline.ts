import { dev } from '$app/environment';
import { navigating, updated } from '$app/state';
import { HAS_SERVER } from './address.ts';

/** Keeps a copy of the app for when the server is out of reach. Plain HTTP has no service workers, and does without. */
export function keepForOffline(): void {
  if (!dev)
    navigator.serviceWorker?.register(`${HAS_SERVER ? '' : '.'}/service-worker.js`).catch(console.warn);
}

/**
 * For when some code fails to load. With no service worker to keep it, an upgrade takes an open tab's code away; a
 * reload then brings the new version, at the same moment of the game.
 */
export async function reloadIfUpgraded(): Promise<void> {
  // SvelteKit does the same for the code of a page that is being gone to.
  if (!navigating.to && (await updated.check())) location.reload();
}
