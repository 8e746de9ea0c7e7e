import { RULE_SETS, type Position } from '@freehold/engine';
import { simulationOf, type Simulation } from '../simulation/simulation.ts';

/** Several ways to play, to be set against the first of them, as plain data. */
export interface Comparison {
  /** With the same seed, the games of one number meet the same dice and cards in each. */
  readonly variants: readonly Simulation[];
  /** How many games of each are planned. */
  readonly games: number;
  /** How many more of each set one `expert` among `steady` players. */
  readonly expertGames: number;
}

/** Enough to place the Free Parking pot's effect within a round. */
export const USUAL_GAMES = 8000;

/** With fewer games than these behind a figure, no difference in it is believed. */
export const FEWEST_GAMES = 30;

/** A game of `expert`'s takes as long as forty others, so there are few. */
const GAMES_TO_EACH_EXPERT_GAME = 80;

/**
 * A game that is still going now has nearly always stalled for good. At a simulation's later limit, the few that do
 * would outweigh all the others in the mean, and the answer would be about the limit.
 */
const ROUND_LIMIT = 300;

/** One way to play, and the seed of its games. */
export interface Start {
  readonly position: Position;
  readonly seed: number;
}

/** A comparison of some ways to play. One with no round limit is not cut off sooner than one that has its own. */
export function comparisonOf(
  starts: readonly Start[],
  games = USUAL_GAMES,
  expertGames = Math.min(games, Math.max(FEWEST_GAMES, Math.round(games / GAMES_TO_EACH_EXPERT_GAME))),
): Comparison {
  const roundLimit = Math.max(ROUND_LIMIT, ...starts.map(({ position }) => position.options.maxRounds ?? 0));
  const variants = starts.map(({ position, seed }) => simulationOf(position, seed, roundLimit));
  return { variants, games, expertGames: variants.some(hasWinners) ? expertGames : 0 };
}

/** The same rules and seats, with an `expert` as the first entrant and `steady` as the others. */
export function withExpert(simulation: Simulation): Simulation {
  const players = simulation.position.players.map((player, entrant) => ({
    ...player,
    bot: entrant === 0 ? 'expert' : 'steady',
  }));
  return { ...simulation, position: { ...simulation.position, players } };
}

/** Without money nobody wins, so the expert has no games. */
export function hasWinners({ position }: Simulation): boolean {
  return RULE_SETS[position.rules].fixed.money;
}
