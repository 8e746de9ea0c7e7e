import type { GameState } from '@freehold/engine';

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
}

/** The totals of no games. */
export function emptyTally(entrants: number): Tally {
  const zeros = (): number[] => new Array<number>(entrants).fill(0);
  return { games: 0, finished: 0, turns: 0, wins: zeros(), winsByOrder: zeros(), lengths: new Map() };
}

/** Counts a game that is over. `turns` are those played in the simulation. */
export function countGame(tally: Tally, state: GameState, rotation: number, turns: number): void {
  const { result, round, firstSeat } = state;
  if (!result) throw new Error('Only a game that is over can be counted.');
  const seats = tally.wins.length;
  tally.games++;
  tally.turns += turns;
  if (result.reason === 'last-player') tally.finished++;
  if (result.reason !== 'round-limit') countLength(tally, round, 1);
  for (const seat of result.winners) {
    tally.wins[(seat + rotation) % seats] += PARTS_OF_A_WIN / result.winners.length;
    tally.winsByOrder[(seat - firstSeat + seats) % seats] += PARTS_OF_A_WIN / result.winners.length;
  }
}

/** The totals of several sets of games together. */
export function sumOfTallies(tallies: readonly Tally[]): Tally {
  const sum = emptyTally(tallies[0].wins.length);
  for (const { games, finished, turns, wins, winsByOrder, lengths } of tallies) {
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
