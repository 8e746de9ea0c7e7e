import { describe, FEATURES, MOST_PLAYERS } from '@freehold/bots/learning';
import type { Watcher } from './self-play.ts';

/** What one game has to teach: some of its positions in order, each with a row for each player still in. */
export interface Lesson {
  /** `FEATURES` to a row, times `PRECISION`. */
  readonly figures: Int16Array;
  /** By row. */
  readonly seats: Uint8Array;
  /** By position: how many rows it has, and 1 if it is cut off from what follows. */
  readonly counts: Uint8Array;
  readonly cuts: Uint8Array;
  /** By seat, the share of the win. */
  readonly won: readonly number[];
}

/** Figures are kept in 16 bits, so that millions of positions fit in memory. */
export const PRECISION = 4096;
/** A lesson keeps the last of its positions that fit in this many rows. */
export const MOST_ROWS = 4096;

const one = new Float32Array(MOST_PLAYERS * FEATURES);
const all = new Int16Array(MOST_ROWS * FEATURES);

/** The lesson of a game, which `play` shows to a watcher before it gives the wins. */
export function lessonOf(play: (watch: Watcher) => readonly number[]): Lesson {
  const [seats, counts, cuts]: number[][] = [[], [], []];
  const won = play((state, cut) => {
    const { count, standings } = describe(state, one);
    if (seats.length + count > MOST_ROWS) seats.length = counts.length = cuts.length = 0;
    for (let place = 0; place < count * FEATURES; place++)
      all[seats.length * FEATURES + place] = Math.round(Math.max(Math.min(one[place], 7), -7) * PRECISION);
    for (let place = 0; place < count; place++) seats.push(standings[place].seat);
    counts.push(count);
    cuts.push(Number(cut));
  });
  return {
    figures: all.slice(0, seats.length * FEATURES),
    seats: Uint8Array.from(seats),
    counts: Uint8Array.from(counts),
    cuts: Uint8Array.from(cuts),
    won,
  };
}
