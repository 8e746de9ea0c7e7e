import { apply, copyState, type GameState, type Seat } from '@freehold/engine';

/** More than any turn can cost, so that no debt gets in the way. */
const AMPLE_CASH = 1e14;

/** A copy of a game in which a player is about to roll, with nothing else open and nobody short of cash. */
export function readyToRoll(from: GameState, seat: Seat, doubles: number): GameState {
  const state = copyState(from);
  state.rules = { ...state.rules, auctions: false, maxRounds: null };
  giveTurn(state, seat);
  state.turn.doubles = doubles;
  return state;
}

/** Starts another turn of a player's, in place, whatever was going on. */
export function giveTurn(state: GameState, seat: Seat): void {
  state.agenda.length = 0;
  state.result = null;
  for (const player of state.players) player.cash = AMPLE_CASH;
  apply(state, { type: 'turn-started', seat });
  apply(state, { type: 'waiting', to: 'roll', seat });
}
