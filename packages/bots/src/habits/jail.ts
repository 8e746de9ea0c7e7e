import type { GameState, Seat } from '@freehold/engine';
import type { Move } from '../bot.ts';
import { plain } from '../moves.ts';
import type { Reason } from '../reason.ts';

/** Leaves jail by a card, or else by the fine if it is at most `spare`; otherwise tries for a double. */
export function leaveJail(state: GameState, seat: Seat, spare: number, reason: Reason): Move {
  const { jailCards, cash } = state.players[seat];
  if (jailCards.length > 0) return plain('use-card', seat, reason);
  return state.rules.jailFine <= Math.min(spare, cash)
    ? plain('pay-fine', seat, reason)
    : plain('roll', seat, 'saves-the-fine');
}
