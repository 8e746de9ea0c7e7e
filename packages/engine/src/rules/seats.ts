import type { Command } from '../commands.ts';
import type { Money, Seat } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import type { GameState, Player } from '../state/state.ts';

/** The player whose turn it is. */
export function mover(state: GameState): Player {
  return state.players[state.turn.seat];
}

/** The players still in, in seat order, starting after `seat` and ending with it, if it is still in. */
export function fromLeftOf({ players }: GameState, seat: Seat): Seat[] {
  const seats: Seat[] = [];
  for (let offset = 1; offset <= players.length; offset++) {
    const next = (seat + offset) % players.length;
    if (!players[next].bankrupt) seats.push(next);
  }
  return seats;
}

/** The other players still in, from a player's left. */
export function rivalsOf(state: GameState, seat: Seat): Seat[] {
  return fromLeftOf(state, seat).filter((other) => other !== seat);
}

/** The command comes from the player that the game waits for. */
export function isAwaited(state: GameState, { seat }: Pick<Command, 'seat'>): Refusal | null {
  return state.wait?.seat === seat ? null : { code: 'not-your-move' };
}

/** The seat exists and is not bankrupt. */
export function isInGame(state: GameState, seat: Seat): Refusal | null {
  return state.players[seat]?.bankrupt === false ? null : { code: 'not-in-game', seat };
}

/** The player has this much in cash. */
export function hasCash(state: GameState, seat: Seat, needed: Money): Refusal | null {
  return state.players[seat].cash >= needed ? null : { code: 'not-enough-cash', seat, needed };
}
