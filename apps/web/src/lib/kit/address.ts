// The app makes and reads its own addresses only through this module. Served, a page is at its path. On the static
// site every page is the one file, and the path, with its query and its fragment, follows a `#`.

/** `false` on the static site, which has no online play. */
export const HAS_SERVER: boolean = __HAS_SERVER__;

/** What to give a link, `goto` or `redirect` for a path of the app, which may have a query and a fragment. */
export function linkTo(path: string): string {
  return HAS_SERVER ? path : `#${path}`;
}

/** What `linkTo` gave, made whole for passing on. */
export function wholeLink(origin: string, link: string): string {
  return origin + (HAS_SERVER ? '' : location.pathname) + link;
}

/** The path, the query and the fragment that the app finds in an address; by default, in the browser's. */
export function addressOf(url: URL | Location = location): URL {
  return new URL(HAS_SERVER ? url.href : `${url.origin}/${url.hash.replace(/^#\/?/, '')}`);
}

/** Whether someone has typed another address, for which the static site is about to load again. */
export function isRetyped(): boolean {
  return !HAS_SERVER && history.state === null;
}

/**
 * As it starts, the static site's router decodes the whole fragment, which would cut a query's value short at an `&`.
 * This encodes it once more, except for the `#` before a shared game or board, which Safari and some chat apps encode.
 */
export function shieldAddress(): void {
  if (HAS_SERVER || !location.hash.includes('%')) return;
  let hash = location.hash.replace(/%23(?=[a-z]\d+\.)/, '#');
  try {
    decodeURI(hash);
  } catch {
    // A `%` that stands for nothing, as in a link that was cut short, would keep the router from starting.
    hash = hash.replaceAll('%', '%25');
  }
  history.replaceState(history.state, '', hash.replaceAll('%', '%25'));
}
