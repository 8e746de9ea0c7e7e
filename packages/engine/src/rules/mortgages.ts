import type { PlainCommand, SquareCommand } from '../commands.ts';
import type { Seat, SquareIndex } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import { current, debtOf } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import { emit, type Game } from './game.ts';
import {
  groupIsBare,
  interestOn,
  interestOnMortgaged,
  mortgageValue,
  ownsDeed,
  unmortgageCost,
} from './holdings.ts';
import { charge, pay, THE_BANK } from './payments.ts';
import { hasCash, isAwaited } from './seats.ts';

/** Whatever the wait: the player's deed is unmortgaged, and its whole group is free of buildings. */
export function couldMortgage(state: GameState, seat: Seat, square: SquareIndex): Refusal | null {
  if (!state.rules.mortgages) return { code: 'not-in-rules', feature: 'mortgages' };
  return (
    ownsDeed(state, seat, square) ??
    (state.mortgaged[square] ? { code: 'already-mortgaged', square } : groupIsBare(state, square))
  );
}

/** A mortgage pays half the list price. */
export function mortgage(game: Game, { seat, square }: SquareCommand<'mortgage'>): void {
  emit(game, { type: 'mortgaged', seat, square });
  pay(game, 'bank', seat, mortgageValue(game.state, square), 'mortgage', square);
}

/** Whatever the wait: the player's deed is mortgaged, and they can pay its value plus interest. */
export function couldUnmortgage(state: GameState, seat: Seat, square: SquareIndex): Refusal | null {
  return (
    ownsDeed(state, seat, square) ??
    (state.mortgaged[square]
      ? hasCash(state, seat, unmortgageCost(state, square))
      : { code: 'not-mortgaged', square })
  );
}

/** Lifting a mortgage costs its value plus interest. */
export function unmortgage(game: Game, { seat, square }: SquareCommand<'unmortgage'>): void {
  pay(game, seat, 'bank', unmortgageCost(game.state, square), 'unmortgage', square);
  emit(game, { type: 'unmortgaged', seat, square });
}

/** A player who has received deeds must decide at once about any that are mortgaged. */
export function openTransfer(game: Game, seat: Seat, received: readonly SquareIndex[]): void {
  const squares = received.filter((square) => game.state.mortgaged[square]).sort((a, b) => a - b);
  if (squares.length > 0) emit(game, { type: 'transfer-opened', seat, squares });
}

/** In a transfer: one of the deeds received, with no debt unpaid, and with cash left for the interest on the rest. */
export function mayLiftReceived(state: GameState, command: SquareCommand<'unmortgage'>): Refusal | null {
  const { seat, square } = command;
  const { squares } = current(state, 'transfer');
  const refusal =
    isAwaited(state, command) ??
    (squares.includes(square) ? null : { code: 'not-in-transfer' as const, square }) ??
    (debtOf(state, seat) ? { code: 'debt-unpaid' as const } : couldUnmortgage(state, seat, square));
  if (refusal) return refusal;
  const interest = interestOnMortgaged(state, squares) - interestOn(state, square);
  const cashLeft = state.players[seat].cash - unmortgageCost(state, square);
  return cashLeft >= interest ? null : { code: 'interest-uncovered', seat, interest };
}

/** The rest stay mortgaged, and their interest is owed as an ordinary debt. */
export function keepMortgages(game: Game, { seat }: PlainCommand<'keep'>): void {
  const { squares } = current(game.state, 'transfer');
  emit(game, { type: 'mortgages-kept', seat, squares });
  charge(game, seat, THE_BANK, interestOnMortgaged(game.state, squares), 'interest');
}
