import { BOTS } from '@freehold/bots';
import { copyState, playInPlace, type Command, type GameState, type Seat } from '@freehold/engine';
import { luckBySeat } from '../../packages/analysis/src/review/luck-by-seat.ts';
import { finish } from '../tuning/games.ts';

/** A question: a position, and the player whose wins are counted. */
export interface Asked {
  readonly state: GameState;
  readonly seat: Seat;
}

/** By game, the winners after some commands, with `expert` in every seat. A seed settles each game's dice. */
export function winnersAfter(
  start: GameState,
  commands: readonly Command[],
  firstSeed: number,
  games: number,
): (readonly Seat[])[] {
  const experts = start.players.map(() => BOTS.expert);
  return Array.from({ length: games }, (_, place) => {
    const state = copyState(start);
    const game = { state, luck: luckBySeat(state, firstSeed + place), facts: null };
    for (const command of commands)
      if (playInPlace(game, command)) throw new Error(`The rules refuse ${JSON.stringify(command)}.`);
    return finish(game, experts, firstSeed + place);
  });
}

/** By game, a player's share of the win. */
export function sharesOf(seat: Seat, games: readonly (readonly Seat[])[]): number[] {
  return games.map((winners) => (winners.includes(seat) ? 1 / winners.length : 0));
}

/** By game, the asked player's share of the win after some commands. */
export function wholeGames(
  { state, seat }: Asked,
  commands: readonly Command[],
  firstSeed: number,
  games: number,
): number[] {
  return sharesOf(seat, winnersAfter(state, commands, firstSeed, games));
}

/** The mean of some figures. */
export function meanOf(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure) / figures.length;
}

/** By how much one answer beats another, over the games that both played on the same dice, and the standard error of that. */
export function gapBetween(one: readonly number[], other: readonly number[]): { gap: number; error: number } {
  const gaps = one.slice(0, other.length).map((share, game) => share - other[game]);
  const gap = meanOf(gaps);
  return { gap, error: Math.sqrt((meanOf(gaps.map((each) => each ** 2)) - gap ** 2) / (gaps.length - 1)) };
}
