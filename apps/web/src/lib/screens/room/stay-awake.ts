import { on } from 'svelte/events';

/** Keeps a screen that nobody touches from going dark, where the browser allows it. Gives the function that stops this. */
export function stayAwake(): () => void {
  const ask = (): Promise<WakeLockSentinel | null> => navigator.wakeLock?.request().catch(() => null);
  let lock = ask();
  const stop = on(document, 'visibilitychange', () => void (document.hidden || (lock = ask())));
  return () => {
    stop();
    void lock?.then((held) => held?.release());
  };
}
