import type { Outcome } from './outcome.ts';

/** A win is counted in this many parts, which any number of winners up to eight shares exactly. */
export const PARTS_OF_A_WIN = 840;

/** The totals of some games. They are whole numbers, so that the order of adding them makes no difference. */
export interface Tally {
  games: number;
  /** Games that ended with one player left. */
  finished: number;
  turns: number;
  /** Parts of wins, by entrant. */
  readonly wins: number[];
  /** Parts of wins, by place in the order of play, the player who had the first turn first. */
  readonly winsByOrder: number[];
  /** How many games ended in each round, those stopped by the round limit aside. */
  readonly lengths: Map<number, number>;
  /** The round in which the limit stopped the others; 0 if there are none. */
  cutOffAt: number;
}

/** The totals of no games. */
export function emptyTally(entrants: number): Tally {
  const zeros = (): number[] => new Array<number>(entrants).fill(0);
  return {
    games: 0,
    finished: 0,
    turns: 0,
    wins: zeros(),
    winsByOrder: zeros(),
    lengths: new Map(),
    cutOffAt: 0,
  };
}

/** Counts one more game. */
export function countGame(tally: Tally, { reason, rounds, turns, first, winners }: Outcome): void {
  const seats = tally.wins.length;
  tally.games++;
  tally.turns += turns;
  if (reason === 'last-player') tally.finished++;
  if (reason === 'round-limit') tally.cutOffAt = rounds;
  else countLength(tally, rounds, 1);
  for (const entrant of winners) {
    tally.wins[entrant] += PARTS_OF_A_WIN / winners.length;
    tally.winsByOrder[(entrant - first + seats) % seats] += PARTS_OF_A_WIN / winners.length;
  }
}

/** The totals of several sets of games together. */
export function sumOfTallies(tallies: readonly Tally[]): Tally {
  const sum = emptyTally(tallies[0].wins.length);
  for (const { games, finished, turns, wins, winsByOrder, lengths, cutOffAt } of tallies) {
    sum.cutOffAt ||= cutOffAt;
    sum.games += games;
    sum.finished += finished;
    sum.turns += turns;
    wins.forEach((parts, entrant) => (sum.wins[entrant] += parts));
    winsByOrder.forEach((parts, place) => (sum.winsByOrder[place] += parts));
    for (const [round, count] of lengths) countLength(sum, round, count);
  }
  return sum;
}

function countLength({ lengths }: Tally, round: number, games: number): void {
  lengths.set(round, (lengths.get(round) ?? 0) + games);
}
