import { intervalOfRate, type Interval } from './intervals.ts';
import { gamesIn, histogramsOf, roundAtShare, type LengthBin, type Lengths } from './lengths.ts';
import { PARTS_OF_A_WIN, type Tally } from './tally.ts';

/** How often somebody won. A shared win is split. */
export interface WinRate {
  readonly wins: number;
  readonly winRate: number;
  /** Wilson's 95% interval. */
  readonly interval: Interval;
}

/** What a tally comes to. */
export interface Summary {
  readonly games: number;
  /** Games that ended with one player left. */
  readonly finished: number;
  /** Games that the round limit cut off. */
  readonly stopped: number;
  readonly turns: number;
  readonly entrants: readonly WinRate[];
  /** By place in the order of play, the player who had the first turn first. */
  readonly turnOrder: readonly WinRate[];
  /** Of all the games. One that was cut off counts as the rounds that it had. */
  readonly medianRounds: number | null;
  /** Of the games that were not cut off. */
  readonly lengths: Lengths;
  readonly medianOfEnded: number | null;
  readonly histogram: readonly LengthBin[];
}

/** Rates, intervals and game lengths from the totals of some games. */
export function summaryOf(tally: Tally): Summary {
  const { games, finished, turns, wins, winsByOrder, cutOffAt } = tally;
  const lengths = [...tally.lengths].sort(([one], [other]) => one - other);
  const stopped = games - gamesIn(lengths);
  const rateOf = (parts: number): WinRate => winRate(parts / PARTS_OF_A_WIN, games);
  return {
    games,
    finished,
    stopped,
    turns,
    entrants: wins.map(rateOf),
    turnOrder: winsByOrder.map(rateOf),
    medianRounds: roundAtShare(stopped > 0 ? [...lengths, [cutOffAt, stopped]] : lengths, 0.5),
    lengths,
    medianOfEnded: roundAtShare(lengths, 0.5),
    histogram: histogramsOf([lengths])[0],
  };
}

function winRate(wins: number, games: number): WinRate {
  const rate = games > 0 ? wins / games : 0;
  return { wins, winRate: rate, interval: intervalOfRate(rate, games) };
}
