import type { PaymentReason } from '../facts.ts';
import type { Money, Party, Seat, SquareIndex } from '../quantities.ts';
import type { Rules } from '../setup/rule-sets.ts';
import type { GameState } from '../state/state.ts';
import { emit, emitPayment, type Game } from './game.ts';

/** The creditors of a debt to the bank. */
export const THE_BANK: readonly Seat[] = [];

/** Moves money that the payer is known to have. A payment of nothing is not recorded. */
export function pay(
  game: Game,
  from: Party,
  to: Party,
  amount: Money,
  reason: PaymentReason,
  square: SquareIndex | null = null,
): void {
  if (amount > 0) emitPayment(game, { type: 'paid', from, to, amount, for: reason, square });
}

/**
 * Makes a player owe a sum, shared evenly by its creditors. It is paid at once if their cash covers it, or if the rules
 * have no way to raise money; otherwise it opens a debt.
 */
export function charge(
  game: Game,
  seat: Seat,
  creditors: readonly Seat[],
  amount: Money,
  reason: PaymentReason,
  square: SquareIndex | null = null,
): void {
  const { players, rules } = game.state;
  if (players[seat].cash < amount && rules.raisingMoney) {
    emit(game, { type: 'debt-opened', seat, creditors, amount, for: reason, square });
  } else if (creditors.length === 0) {
    pay(game, seat, bankOrPot(game.state, reason), amount, reason, square);
  } else {
    for (const creditor of creditors) pay(game, seat, creditor, amount / creditors.length, reason, square);
  }
}

/** With the Free Parking pot, it takes taxes, fines and card payments, and nothing else. */
function bankOrPot({ rules }: GameState, reason: PaymentReason): Party {
  const feedsPot = reason === 'tax' || reason === 'fine' || reason === 'card' || reason === 'repairs';
  return rules.freeParkingPot && feedsPot ? 'pot' : 'bank';
}

/** Whether there is a pot to win: one that payments feed, or that the bank seeds. */
export function hasPot({ freeParkingPot, potSeed }: Rules): boolean {
  return freeParkingPot || potSeed > 0;
}
