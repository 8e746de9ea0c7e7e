import { beforeNavigate, replaceState } from '$app/navigation';
import { page } from '$app/state';
import { addressOf, isRetyped, linkTo } from '$lib/kit/address.ts';
import { soon } from '$lib/kit/soon.ts';

/** Browsers refuse a page that rewrites its address more than about three times a second. */
const INTERVAL_MS = 350;

/** Keeps some parameters of the address up to date, without adding to the history. `null` leaves one out. */
export function keepInAddress(parameters: () => Record<string, string | null>): void {
  const writeSoon = soon(write, INTERVAL_MS);
  let isLeaving = false;

  function write(): void {
    if (isLeaving || isRetyped()) return;
    const address = addressOf();
    for (const [name, value] of Object.entries(parameters())) {
      if (value === null) address.searchParams.delete(name);
      else address.searchParams.set(name, value);
    }
    if (address.href !== addressOf().href)
      replaceState(linkTo(address.pathname + address.search + address.hash), page.state);
  }

  $effect(() => {
    // Back over a dialog returns to an entry with an older address.
    void [parameters(), page.state];
    writeSoon();
  });
  beforeNavigate(({ type, complete }) => {
    // After Back or Forward, the address is already another page's.
    if (type !== 'popstate') write();
    isLeaving = true;
    complete.finally(() => (isLeaving = false)).catch(() => {});
  });
}
