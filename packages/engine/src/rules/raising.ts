import type { SquareCommand } from '../commands.ts';
import type { Seat, SquareIndex } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import { current } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import { canRaise, couldRaise } from './holdings.ts';
import { isAwaited, isInGame } from './seats.ts';

/** What a deed must be like for a sale or a mortgage, whatever the wait. */
type DeedCheck = (state: GameState, seat: Seat, square: SquareIndex) => Refusal | null;
type Check<Type> = (state: GameState, command: SquareCommand<Type>) => Refusal | null;

function rulesAllowIt(state: GameState): Refusal | null {
  return state.rules.raisingMoney ? null : { code: 'not-in-rules', feature: 'raising-money' };
}

/** As a free move, it is open to every player still in. */
export function asFreeMove<Type>(check: DeedCheck): Check<Type> {
  return (state, { seat, square }) =>
    rulesAllowIt(state) ?? isInGame(state, seat) ?? check(state, seat, square);
}

/** Before a purchase, it is open to the buyer alone. */
export function toBuy<Type>(check: DeedCheck): Check<Type> {
  return (state, command) =>
    rulesAllowIt(state) ?? isAwaited(state, command) ?? check(state, command.seat, command.square);
}

/** In an auction, it is open to the next bidder, unless a building is being sold. */
export function toBid<Type>(check: DeedCheck): Check<Type> {
  return (state, command) =>
    isAwaited(state, command) ??
    (current(state, 'auction').building
      ? { code: 'building-auction' }
      : check(state, command.seat, command.square));
}

/** In debt, it is open only to a debtor who can raise the whole sum. */
export function toPayDebt<Type>(check: DeedCheck): Check<Type> {
  return (state, command) =>
    isAwaited(state, command) ??
    debtIsInReach(state, command.seat) ??
    check(state, command.seat, command.square);
}

function debtIsInReach(state: GameState, seat: Seat): Refusal | null {
  const debt = current(state, 'debt').amount;
  return couldRaise(state, seat, debt)
    ? null
    : { code: 'cannot-raise-debt', debt, canRaise: canRaise(state, seat) };
}
