import type { WaitName } from '../facts.ts';
import type { Seat } from '../quantities.ts';
import type { GameState } from '../state/state.ts';
import { emit, emitTurn, emitWait, type Game } from './game.ts';
import { mover } from './seats.ts';

/** Enters a wait. */
export function waitFor(game: Game, to: WaitName, seat: Seat): void {
  emitWait(game, { type: 'waiting', to, seat });
}

/** The player whose turn it is has gone bankrupt. */
export function moverIsOut(state: GameState): boolean {
  return mover(state).bankrupt;
}

/** The player has not rolled yet, or has earned another roll. */
export function hasRollToCome(state: GameState): boolean {
  return state.turn.mayRoll;
}

/** The rules have no `end`. */
export function turnEndsByItself(state: GameState): boolean {
  return state.rules.turnEndsByItself;
}

function nextSeat({ players, turn }: GameState): Seat {
  let seat = turn.seat;
  do seat = seat + 1 < players.length ? seat + 1 : 0;
  while (players[seat].bankrupt);
  return seat;
}

/** A new round starts whenever the turn reaches or passes over the seat that had the first turn. */
function startsRound({ turn: { seat }, firstSeat }: GameState, next: Seat): boolean {
  return seat < next ? seat < firstSeat && firstSeat <= next : seat < firstSeat || firstSeat <= next;
}

/** Passing the turn would start a round beyond `maxRounds`. */
export function lastRoundIsOver(state: GameState): boolean {
  const { maxRounds } = state.rules;
  return maxRounds !== null && state.round >= maxRounds && startsRound(state, nextSeat(state));
}

/** Gives the turn to the next player still in. */
export function passTurn(game: Game): void {
  const seat = nextSeat(game.state);
  if (startsRound(game.state, seat)) emit(game, { type: 'round-started', round: game.state.round + 1 });
  emitTurn(game, { type: 'turn-started', seat });
}
