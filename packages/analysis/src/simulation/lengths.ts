/** How many games lasted each number of rounds, the shortest first. */
export type Lengths = readonly (readonly [rounds: number, games: number])[];

/** The games that ended in the rounds `from` to `to`. */
export interface LengthBin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

const MOST_BINS = 12;
const SHARE_BEFORE_TAIL = 0.95;

/** How many games some lengths are of. */
export function gamesIn(lengths: Lengths): number {
  return lengths.reduce((sum, [, games]) => sum + games, 0);
}

/** The round by which a share of the games were over; `null` if there are none. */
export function roundAtShare(lengths: Lengths, share: number): number | null {
  let left = gamesIn(lengths) * share;
  return lengths.find(([, games]) => (left -= games) <= 0)?.[0] ?? null;
}

/** A histogram of each of several sets of games, all in the same bins: of one width, but for the last, which takes in the long tail. */
export function histogramsOf(sets: readonly Lengths[]): LengthBin[][] {
  const all = sets.flat().sort(([one], [other]) => one - other);
  const tail = roundAtShare(all, SHARE_BEFORE_TAIL);
  if (tail === null) return sets.map(() => []);
  const [shortest, longest] = [all[0][0], all[all.length - 1][0]];
  const width = roundFigureFrom((tail - shortest + 1) / MOST_BINS);
  const bins: { from: number; to: number }[] = [];
  for (let from = shortest - ((shortest - 1) % width); from <= longest; from += width) {
    bins.push({ from, to: from > tail ? longest : from + width - 1 });
    if (from > tail) break;
  }
  return sets.map((lengths) =>
    bins.map(({ from, to }) => ({
      from,
      to,
      games: gamesIn(lengths.filter(([rounds]) => rounds >= from && rounds <= to)),
    })),
  );
}

/** The first of 1, 2, 5, 10, 20, 50 and so on that is at least some figure. */
export function roundFigureFrom(least: number): number {
  for (let scale = 1; ; scale *= 10) {
    const digit = [1, 2, 5].find((first) => first * scale >= least);
    if (digit) return digit * scale;
  }
}
