import { on } from 'svelte/events';

/** Over plain HTTP a browser opens six connections to a server, and pages and moves need the rest. */
const STREAMS = 3;

/**
 * Lets only the tabs that were used last hold a stream, and tells this one when it must ask for news instead. Gives the
 * function that stops this. Web Locks would do the same, but they are missing on plain HTTP.
 */
export function shareStreams(setPolling: (polling: boolean) => void): () => void {
  const channel = new BroadcastChannel('freehold:streams');
  const self = Math.random();
  /** The tabs that have been used since this one. */
  const newer = new Set<number>();

  function claim(): void {
    newer.clear();
    channel.postMessage({ tab: self, claims: true });
    setPolling(false);
  }
  const release = (): void => channel.postMessage({ tab: self, claims: false });

  channel.onmessage = ({ data: { tab, claims } }) => {
    if (claims) newer.add(tab);
    else newer.delete(tab);
    setPolling(newer.size >= STREAMS);
  };
  const listeners = [
    on(window, 'focus', claim),
    on(window, 'pageshow', claim),
    on(window, 'pagehide', release),
  ];
  claim();
  return () => {
    for (const stop of listeners) stop();
    release();
    channel.close();
  };
}
