import type { GroupLayout } from '../board/layout.ts';
import type { Money, Seat, SquareIndex } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import type { GameState } from '../state/state.ts';
import { buildsTo } from './levels.ts';

/** The group that a deed belongs to. */
export function groupOf({ layout }: GameState, deed: SquareIndex): GroupLayout {
  return layout.groups[layout.groupOf[deed]];
}

/** A player's deeds, in board order. */
export function deedsOf(state: GameState, seat: Seat): SquareIndex[] {
  return state.layout.deeds.filter((square) => state.owners[square] === seat);
}

/** How many deeds of a group a player holds, mortgaged or not. */
export function deedsHeldIn({ owners }: GameState, { squares }: GroupLayout, seat: Seat): number {
  let held = 0;
  // Adding each answer is quicker than branching on it, which the processor could not foresee.
  for (let place = 0; place < squares.length; place++) held += +(owners[squares[place]] === seat);
  return held;
}

/** Half the list price. */
export function mortgageValue(state: GameState, deed: SquareIndex): Money {
  return Math.floor(state.layout.prices[deed] / 2);
}

/** A tenth of the mortgage value, rounded up. */
export function interestOn(state: GameState, deed: SquareIndex): Money {
  return Math.ceil(mortgageValue(state, deed) / 10);
}

/** The interest on those of some deeds that are mortgaged. */
export function interestOnMortgaged(state: GameState, deeds: readonly SquareIndex[]): Money {
  let interest = 0;
  for (const deed of deeds) if (state.mortgaged[deed]) interest += interestOn(state, deed);
  return interest;
}

/** The mortgage value plus interest. */
export function unmortgageCost(state: GameState, deed: SquareIndex): Money {
  return mortgageValue(state, deed) + interestOn(state, deed);
}

/** What the bank pays for one level of a street: half the house price. */
export function saleValue(state: GameState, street: SquareIndex): Money {
  return Math.floor(state.layout.houseCosts[street] / 2);
}

/** What the buildings on a deed cost at the house price. */
export function buildingCost({ rules, levels, layout }: GameState, deed: SquareIndex): Money {
  return buildsTo(rules, levels[deed]) * layout.houseCosts[deed];
}

/** What selling a deed's buildings would bring in, and mortgaging it where the rules have mortgages. */
export function raisableFrom(state: GameState, deed: SquareIndex): Money {
  if (state.mortgaged[deed]) return 0;
  const buildings = buildsTo(state.rules, state.levels[deed]) * saleValue(state, deed);
  return state.rules.mortgages ? buildings + mortgageValue(state, deed) : buildings;
}

/** Cash, plus all that can be raised from each deed. */
export function canRaise(state: GameState, seat: Seat): Money {
  const { cash, deeds } = state.players[seat];
  let total = cash;
  for (let place = 0; place < deeds.length; place++) total += raisableFrom(state, deeds[place]);
  return total;
}

/** Whether `canRaise` comes to a sum. It counts no further than it must. */
export function couldRaise(state: GameState, seat: Seat, sum: Money): boolean {
  const { cash, deeds } = state.players[seat];
  let lacking = sum - cash;
  for (let place = 0; place < deeds.length && lacking > 0; place++)
    lacking -= raisableFrom(state, deeds[place]);
  return lacking <= 0;
}

/** Cash, plus each deed at list price (half if mortgaged), plus buildings at cost. A bankrupt player is worth 0. */
export function netWorth(state: GameState, seat: Seat): Money {
  const { layout, players } = state;
  if (players[seat].bankrupt) return 0;
  let total = players[seat].cash;
  for (const deed of players[seat].deeds) {
    total += state.mortgaged[deed] ? mortgageValue(state, deed) : layout.prices[deed];
    total += buildingCost(state, deed);
  }
  return total;
}

/** The square is a deed, and this player's. */
export function ownsDeed(state: GameState, seat: Seat, square: SquareIndex): Refusal | null {
  if (!(state.layout.groupOf[square] >= 0)) return { code: 'not-a-deed', square };
  return state.owners[square] === seat ? null : { code: 'not-owner', seat, square };
}

/** The square is a street, and this player's. */
export function ownsStreet(state: GameState, seat: Seat, square: SquareIndex): Refusal | null {
  return state.layout.kinds[square] === 'street'
    ? ownsDeed(state, seat, square)
    : { code: 'not-a-street', square };
}

/** Nothing is built anywhere in the deed's group. */
export function groupIsBare(state: GameState, deed: SquareIndex): Refusal | null {
  for (const square of groupOf(state, deed).squares) {
    if (state.levels[square] > 0) return { code: 'group-has-buildings', square };
  }
  return null;
}
