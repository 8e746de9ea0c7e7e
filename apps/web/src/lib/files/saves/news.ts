const CHANNEL = 'freehold:saves';

/** Tells every listener, in this tab and in the others, that a save was made, named, opened for play or deleted. */
export function announceChange(id: string): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(id);
  channel.close();
}

/** Hears of what any tab does to a save, its moves apart. Gives the function that stops this. */
export function onSaveChange(listener: (id: string) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => listener(data);
  return () => channel.close();
}
