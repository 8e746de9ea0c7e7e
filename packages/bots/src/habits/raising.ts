import {
  couldMortgage,
  couldRaise,
  couldSell,
  current,
  mortgageValue,
  NOBODY,
  type GameState,
  type Money,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import type { Move } from '../bot.ts';
import { onSquare, plain } from '../moves.ts';
import type { Reason } from '../reason.ts';

/** How much it hurts to sell a level from a deed or, if it is bare, to mortgage it. Only the order matters. */
export type Loss = (state: GameState, deed: SquareIndex) => number;

/** A deed that is no part of a whole colour group, so that mortgaging it holds up no building. */
export function isLoose({ layout, groupOwners }: GameState, deed: SquareIndex): boolean {
  return layout.kinds[deed] !== 'street' || groupOwners[layout.groupOf[deed]] === NOBODY;
}

/** Cash, plus what mortgaging every loose deed would bring in. */
export function readyFunds(state: GameState, seat: Seat): Money {
  let funds = state.players[seat].cash;
  if (!state.rules.raisingMoney) return funds;
  for (const deed of state.players[seat].deeds)
    if (isSpare(state, seat, deed)) funds += mortgageValue(state, deed);
  return funds;
}

/** A loose deed of the player's that can still be mortgaged. */
export function isSpare(state: GameState, seat: Seat, deed: SquareIndex): boolean {
  return (
    state.owners[deed] === seat && !state.mortgaged[deed] && isLoose(state, deed) && state.rules.mortgages
  );
}

/** Mortgages the loose deed that is missed least, for a player whose `readyFunds` exceed their cash. */
export function mortgageSpare(state: GameState, seat: Seat, loss: Loss, reason: Reason): Move {
  const deed = leastMissed(state, seat, loss, isSpare);
  return onSquare('mortgage', seat, deed, reason);
}

/** One step towards paying the open debt, or bankruptcy if it is out of reach. */
export function raiseDebt(state: GameState, seat: Seat, loss: Loss): Move {
  if (!couldRaise(state, seat, current(state, 'debt').amount)) return plain('bankrupt', seat, 'cannot-pay');
  const deed = nextToRaiseOn(state, seat, loss);
  return onSquare(state.levels[deed] > 0 ? 'sell' : 'mortgage', seat, deed, 'least-loss');
}

/** The deed to sell a level from or to mortgage that is missed least; -1 if there is none. */
export function nextToRaiseOn(state: GameState, seat: Seat, loss: Loss): SquareIndex {
  return leastMissed(state, seat, loss, couldRaiseOn);
}

/** Whether a player could sell a level from a deed or, if it is bare, mortgage it. */
export function couldRaiseOn(state: GameState, seat: Seat, deed: SquareIndex): boolean {
  return !(state.levels[deed] > 0 ? couldSell(state, seat, deed) : couldMortgage(state, seat, deed));
}

function leastMissed(state: GameState, seat: Seat, loss: Loss, isOpen: typeof isSpare): SquareIndex {
  let best = -1;
  let least = Infinity;
  for (const deed of state.players[seat].deeds) {
    if (state.mortgaged[deed]) continue;
    const lost = loss(state, deed);
    if ((best >= 0 && lost >= least) || !isOpen(state, seat, deed)) continue;
    best = deed;
    least = lost;
  }
  return best;
}
