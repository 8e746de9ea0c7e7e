/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
/// <reference types="@sveltejs/kit" />

// Each version of the app has a cache of its own. A new version's worker fills its cache at once, but takes over, and
// clears the older ones, only when the last tab has closed. So an open tab can always load the rest of its own code.
import { base, build, files, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;
declare const __HAS_SERVER__: boolean;

/** Copies of the static site in several folders of one host leave one another's caches alone. */
const PREFIX = base ? `freehold${base}#` : 'freehold-';
const CACHE = PREFIX + version;
/** An empty page, in which the browser draws any other. */
const SHELL = __HAS_SERVER__ ? '/offline' : `${base}/`;
/** A static host may let the browser keep an older version's page, whose code is gone. */
const FRESH: RequestInit | undefined = __HAS_SERVER__ ? undefined : { cache: 'no-cache' };
/** How long a page waits for a server that neither answers nor refuses. */
const PATIENCE_MS = 3000;

self.addEventListener('install', (event) => {
  event.waitUntil(
    caches.open(CACHE).then((cache) => cache.addAll([new Request(SHELL, FRESH), ...build, ...files])),
  );
});

self.addEventListener('activate', (event) => {
  event.waitUntil(clearOlderCaches().then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin || pathname.startsWith('/api/')) return;
  if (pathname.startsWith(`${base}/_app/immutable/`)) event.respondWith(cachedOrFetched(request));
  else if (files.includes(pathname)) event.respondWith(fetchedOrCached(request, pathname));
  else if (request.mode === 'navigate' && isOurPage(pathname))
    event.respondWith(fetchedOrCached(request, SHELL));
});

/** The static site has one page, and whatever else its host has is left to the host. */
function isOurPage(pathname: string): boolean {
  return __HAS_SERVER__ || pathname === SHELL || pathname === `${SHELL}index.html`;
}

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
  const fetching = fetch(request, FRESH);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fetched = await Promise.race([fetching.catch(() => null), late]);
  if (fetched && fetched.status < 500) return fetched;
  for (const cacheName of (await cacheNames()).reverse()) {
    const cached = await caches.match(path, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetching;
}
