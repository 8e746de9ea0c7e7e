import { beforeNavigate, replaceState } from '$app/navigation';
import { page } from '$app/state';
import { soon } from '$lib/kit/soon.ts';

/** Browsers refuse a page that rewrites its address more than about three times a second. */
const INTERVAL_MS = 350;

/** Keeps some parameters of the address up to date, without adding to the history. `null` leaves one out. */
export function keepInAddress(parameters: () => Record<string, string | null>): void {
  const writeSoon = soon(write, INTERVAL_MS);
  let isLeaving = false;

  function write(): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is written once and thrown away
    const address = new URL(location.href);
    for (const [name, value] of Object.entries(parameters())) {
      if (value === null) address.searchParams.delete(name);
      else address.searchParams.set(name, value);
    }
    if (!isLeaving && address.href !== location.href) replaceState(address, page.state);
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
