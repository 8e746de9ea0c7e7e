const CHANNEL = 'freehold:saves';

/** Something that was done to a save. `writer` is the token of a tab that has opened it for play. */
export interface SaveNews {
  readonly id: string;
  readonly event: 'created' | 'renamed' | 'deleted' | 'opened';
  readonly writer?: string;
}

/** Tells every listener, in this tab and in the others. */
export function announce(news: SaveNews): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(news);
  channel.close();
}

/** Hears what any tab does to a save. Gives the function that stops this. */
export function onSaveNews(listener: (news: SaveNews) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => listener(data);
  return () => channel.close();
}
