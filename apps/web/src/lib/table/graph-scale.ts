/** Round whole numbers from 0 up to `most`, about `count` of them or fewer. */
export function roundTicks(most: number, count: number): number[] {
  const least = Math.max(1, most / Math.max(2, count));
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  return Array.from({ length: Math.floor(most / gap) + 1 }, (_, place) => place * gap);
}

/** Moves labels apart until they are `gap` from each other, keeping their order and staying between two bounds. */
export function spread(wanted: readonly number[], gap: number, low: number, high: number): number[] {
  const room = Math.min(gap, (high - low) / Math.max(1, wanted.length - 1));
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  let previous = low - room;
  order.forEach((label, rank) => {
    const highest = high - (order.length - 1 - rank) * room;
    placed[label] = previous = Math.min(highest, Math.max(wanted[label], previous + room));
  });
  return placed;
}
