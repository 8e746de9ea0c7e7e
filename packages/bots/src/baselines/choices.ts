import {
  couldBuild,
  couldMortgage,
  couldSell,
  couldUnmortgage,
  type GameState,
  type Money,
  type Seat,
  type SquareCommand,
  type SquareIndex,
} from '@freehold/engine';
import type { Move } from '../bot.ts';
import { onSquare, plain } from '../moves.ts';

/** Puts deeds in order: the lowest figure goes first, and ties go by board order. `null` rules a deed out. */
export type Ranking = (deed: SquareIndex) => number | null;

/** From the end of the board backwards. */
export const BACKWARDS: Ranking = (deed) => -deed;

const CHECKS = { build: couldBuild, sell: couldSell, mortgage: couldMortgage, unmortgage: couldUnmortgage };

/** A command on the first-ranked of the player's deeds that allow it, or `null` if there is none. */
export function onFirst(
  state: GameState,
  seat: Seat,
  type: keyof typeof CHECKS,
  ranking: Ranking,
): Move | null {
  let first: SquareIndex | null = null;
  let lowest = Infinity;
  for (const deed of state.players[seat].deeds) {
    if (!mightAllow(state, seat, type, deed)) continue;
    const rank = ranking(deed);
    if (rank === null || rank >= lowest || CHECKS[type](state, seat, deed)) continue;
    first = deed;
    lowest = rank;
  }
  return first === null ? null : onSquare(type, seat, first, 'by-habit');
}

/** Spares the full check for most deeds, on the two commands that are looked for in every turn. */
function mightAllow(state: GameState, seat: Seat, type: SquareCommand['type'], deed: SquareIndex): boolean {
  if (type === 'unmortgage') return state.mortgaged[deed];
  return (
    type !== 'build' || !state.rules.wholeGroups || state.groupOwners[state.layout.groupOf[deed]] === seat
  );
}

/** The cash that a player would have after paying a sum. */
export function leftAfter(state: GameState, seat: Seat, sum: Money): Money {
  return state.players[seat].cash - sum;
}

/** `use-card`, if the player is in jail and holds one. */
export function useCard(state: GameState, seat: Seat): Move | null {
  const { inJail, jailCards } = state.players[seat];
  return inJail && jailCards.length > 0 ? plain('use-card', seat, 'by-habit') : null;
}
