import type { PlainCommand } from '../commands.ts';
import type { Refusal } from '../refusals.ts';
import { current, pending } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import { emit, type Game } from './game.ts';
import { canRaise } from './holdings.ts';
import { charge } from './payments.ts';
import { isAwaited } from './seats.ts';

/** The debtor's cash now covers the debt. */
export function debtIsCovered(state: GameState): boolean {
  const { debtor, amount } = current(state, 'debt');
  return state.players[debtor].cash >= amount;
}

/** A debt is paid the moment that the cash covers it. */
export function payDebt(game: Game): void {
  const debt = current(game.state, 'debt');
  emit(game, { type: 'debt-closed', seat: debt.debtor, paid: true });
  charge(game, debt.debtor, debt.creditors, debt.amount, debt.for, debt.square);
}

/** Only a debtor who cannot raise the debt may go `bankrupt`. */
export function mayGoBankrupt(state: GameState, command: PlainCommand<'bankrupt'>): Refusal | null {
  const refusal = isAwaited(state, command);
  if (refusal) return refusal;
  const debt = current(state, 'debt').amount;
  const most = canRaise(state, command.seat);
  return most < debt ? null : { code: 'can-raise-debt', debt, canRaise: most };
}

/** The open debt has a single creditor. */
export function owesOnePlayer(state: GameState): boolean {
  return pending(state, 'debt')?.creditors.length === 1;
}

/** The open debt has more than one creditor. */
export function owesSeveralPlayers(state: GameState): boolean {
  return (pending(state, 'debt')?.creditors.length ?? 0) > 1;
}
