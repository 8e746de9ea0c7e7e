import type { StoredPuzzle } from '../puzzles/stored.ts';
import { dayOf, ofType, type Entry, type EntryOf } from './entries.ts';

/** The days until a missed mistake comes back, by how many times running it has since been solved. Then it is learnt. */
const GAPS = [1, 3, 7];

/** Each mistake that is not yet learnt, with the day on which it is due, the oldest first. */
export function scheduleOf(entries: readonly Entry[]): { puzzle: StoredPuzzle; day: number }[] {
  const tries = new Map<string, EntryOf<'retry'>[]>();
  for (const retry of ofType(entries, 'retry')) tries.set(retry.id, [...(tries.get(retry.id) ?? []), retry]);
  return ofType(entries, 'mistake').flatMap(({ id, puzzle }) => {
    const all = tries.get(id) ?? [];
    if (all.length === 0) return [{ puzzle, day: -Infinity }];
    const missed = all.findLastIndex(({ solved }) => !solved);
    const gap = missed < 0 ? undefined : GAPS[all.length - 1 - missed];
    return gap === undefined ? [] : [{ puzzle, day: dayOf(all[all.length - 1].at) + gap }];
  });
}

/** The mistakes to try today: those never tried, and then those that have come back, each with the latest first. */
export function dueMistakes(entries: readonly Entry[], now: number): StoredPuzzle[] {
  return scheduleOf(entries)
    .filter(({ day }) => day <= dayOf(now))
    .reverse()
    .sort((one, other) => Number(other.day === -Infinity) - Number(one.day === -Infinity))
    .map(({ puzzle }) => puzzle);
}
