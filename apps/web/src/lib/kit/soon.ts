import { onDestroy } from 'svelte';

/** Gives the function that has some work done after a delay: once, however often it is asked, and never after the component has gone. */
export function soon(work: () => unknown, delay: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  onDestroy(() => clearTimeout(timer));
  return () => void (timer ??= setTimeout(() => ((timer = undefined), work()), delay));
}
