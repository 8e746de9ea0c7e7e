import { untrack } from 'svelte';
import { pushState, replaceState } from '$app/navigation';
import { navigating, page } from '$app/state';

// A page that has had a dialog has two entries in the history, and Back goes from the one over to the one under. The
// spare entry is never taken off when a dialog closes, since that would cancel a navigation that the dialog had begun.
const closers: (() => void)[] = [];

/** Has Back close a dialog, rather than leave the page. Gives the function to call once it has closed. */
export function closeOnBack(close: () => void): () => void {
  if (page.state.layer !== 'over') {
    replaceState(location.href, { ...page.state, layer: 'under' });
    pushState(location.href, { ...page.state, layer: 'over' });
  }
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Answers Back: it closes the dialogs, or with none open goes on to the page before. The root layout calls it. */
export function followBack(): void {
  $effect(() => {
    if (page.state.layer !== 'under') return;
    untrack(() => {
      if (navigating.to) return;
      if (closers.length === 0) return history.back();
      replaceState(location.href, { ...page.state, layer: undefined });
      for (const close of closers.toReversed()) close();
    });
  });
}
