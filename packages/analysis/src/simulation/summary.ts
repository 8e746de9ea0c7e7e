import { PARTS_OF_A_WIN, type Tally } from './tally.ts';

/** How often somebody won. A shared win is split. */
export interface WinRate {
  readonly wins: number;
  readonly winRate: number;
  /** Wilson's 95% interval. */
  readonly interval: readonly [low: number, high: number];
}

/** The games that ended in the rounds `from` to `to`. */
export interface LengthBin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

/** What a tally comes to. */
export interface Summary {
  readonly games: number;
  readonly finished: number;
  /** Games that the round limit stopped. They are in neither the median nor the histogram. */
  readonly stopped: number;
  readonly turns: number;
  readonly entrants: readonly WinRate[];
  /** By place in the order of play, the player who had the first turn first. */
  readonly turnOrder: readonly WinRate[];
  readonly medianRounds: number | null;
  /** Bins of one width, but for the last, which takes in the long tail. */
  readonly histogram: readonly LengthBin[];
}

const Z_95 = 1.959964;
const MOST_BINS = 12;
const SHARE_BEFORE_TAIL = 0.95;

/** Rates, intervals and game lengths from the totals of some games. */
export function summaryOf({ games, finished, turns, wins, winsByOrder, lengths }: Tally): Summary {
  const rounds = [...lengths].sort(([one], [other]) => one - other);
  const rateOf = (parts: number): WinRate => winRate(parts / PARTS_OF_A_WIN, games);
  return {
    games,
    finished,
    stopped: games - gamesIn(rounds),
    turns,
    entrants: wins.map(rateOf),
    turnOrder: winsByOrder.map(rateOf),
    medianRounds: roundAtShare(rounds, 0.5),
    histogram: histogramOf(rounds),
  };
}

function winRate(wins: number, games: number): WinRate {
  if (games === 0) return { wins, winRate: 0, interval: [0, 1] };
  const rate = wins / games;
  const weight = Z_95 ** 2 / games;
  const centre = (rate + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight);
  return {
    wins,
    winRate: rate,
    interval: [wins > 0 ? centre - margin : 0, wins < games ? centre + margin : 1],
  };
}

/** How many games ended in each round, the earliest first. */
type Rounds = readonly (readonly [round: number, games: number])[];

function gamesIn(rounds: Rounds): number {
  return rounds.reduce((sum, [, games]) => sum + games, 0);
}

function roundAtShare(rounds: Rounds, share: number): number | null {
  let left = gamesIn(rounds) * share;
  return rounds.find(([, games]) => (left -= games) <= 0)?.[0] ?? null;
}

function histogramOf(rounds: Rounds): LengthBin[] {
  const tail = roundAtShare(rounds, SHARE_BEFORE_TAIL);
  if (tail === null) return [];
  const [shortest, longest] = [rounds[0][0], rounds[rounds.length - 1][0]];
  const width = roundFigureFrom((tail - shortest + 1) / MOST_BINS);
  const bins: LengthBin[] = [];
  for (let from = shortest - ((shortest - 1) % width); from <= longest; from += width) {
    const to = from > tail ? longest : from + width - 1;
    bins.push({ from, to, games: gamesIn(rounds.filter(([round]) => round >= from && round <= to)) });
    if (from > tail) break;
  }
  return bins;
}

/** The first of 1, 2, 5, 10, 20, 50 and so on that is at least some figure. */
function roundFigureFrom(least: number): number {
  for (let scale = 1; ; scale *= 10) {
    const digit = [1, 2, 5].find((first) => first * scale >= least);
    if (digit) return digit * scale;
  }
}
