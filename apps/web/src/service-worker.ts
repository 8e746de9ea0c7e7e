/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
/// <reference types="@sveltejs/kit" />

// Each version of the app has a cache of its own. A new version's worker fills its cache at once, but takes over, and
// clears the older ones, only when the last tab has closed. So an open tab can always load the rest of its own code.
import { build, files, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

const PREFIX = 'freehold-';
const CACHE = PREFIX + version;
/** An empty page, in which the browser draws any other. */
const SHELL = '/offline';
/** How long a page waits for a server that neither answers nor refuses. */
const PATIENCE_MS = 3000;

self.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([SHELL, ...build, ...files])));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(clearOlderCaches().then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin || pathname.startsWith('/api/')) return;
  if (pathname.startsWith('/_app/immutable/')) event.respondWith(cachedOrFetched(request));
  else if (files.includes(pathname)) event.respondWith(fetchedOrCached(request, pathname));
  else if (request.mode === 'navigate') event.respondWith(fetchedOrCached(request, SHELL));
});

/** The app's caches, the oldest first. */
async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function clearOlderCaches(): Promise<void> {
  const names = await cacheNames();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/** These files are named after their contents, so any version's copy will do. */
async function cachedOrFetched(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** The server comes first, so that a reload brings an upgrade. Without it, the newest version that is whole serves. */
async function fetchedOrCached(request: Request, path: string): Promise<Response> {
  const fetching = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fetched = await Promise.race([fetching.catch(() => null), late]);
  if (fetched && fetched.status < 500) return fetched;
  for (const cacheName of (await cacheNames()).reverse()) {
    const cached = await caches.match(path, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetching;
}
