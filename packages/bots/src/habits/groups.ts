import {
  deedsHeldIn,
  groupOf,
  NOBODY,
  unmortgageCost,
  type GameState,
  type GroupLayout,
  type Items,
  type Money,
  type Offer,
  type Seat,
  type SquareIndex,
  type Street,
} from '@freehold/engine';
import type { Reason } from '../reason.ts';

/** The level at which a street's rent has made its steepest climb, on the boards that people know. */
export const THREE_HOUSES = 3;

/** What a street of a whole group earns with three houses, or as it is if it takes none. */
export function developedRent({ rents }: Street): Money {
  return rents[THREE_HOUSES] ?? 2 * rents[0];
}

/** A player's deeds in one group. */
export function holdingIn(state: GameState, group: GroupLayout, seat: Seat): SquareIndex[] {
  return group.squares.filter((square) => state.owners[square] === seat);
}

/** The player who holds every street of a colour group but this one, or `NOBODY`. */
export function whoLacksOnly(state: GameState, deed: SquareIndex): Seat {
  const group = groupOf(state, deed);
  const { squares, kind } = group;
  if (kind !== 'street' || squares.length < 2 || !state.rules.wholeGroups) return NOBODY;
  const holder = state.owners[squares[squares[0] === deed ? 1 : 0]];
  return deedsHeldIn(state, group, holder) === squares.length - 1 ? holder : NOBODY;
}

/** Why a player wants a deed of the bank's. */
export function reasonToOwn(state: GameState, seat: Seat, deed: SquareIndex): Reason {
  const lacking = whoLacksOnly(state, deed);
  return lacking === NOBODY ? 'worth-the-price' : lacking === seat ? 'completes-group' : 'blocks-group';
}

/** Whether receiving some deeds, and parting with others, gives a player a new whole colour group. */
export function completesGroup(state: GameState, seat: Seat, gets: Items, gives: Items): boolean {
  const willHold = (square: SquareIndex): boolean =>
    gets.squares.includes(square) || (state.owners[square] === seat && !gives.squares.includes(square));
  return gets.squares.some(
    (deed) => state.layout.kinds[deed] === 'street' && groupOf(state, deed).squares.every(willHold),
  );
}

/** Why the maker of an offer wants it. */
export function reasonToTrade(state: GameState, { from, to, give, get }: Offer): Reason {
  if (!completesGroup(state, from, get, give)) return 'fair-trade';
  return completesGroup(state, to, give, get) ? 'both-complete' : 'completes-group';
}

/** What some items come to at list prices, less what it costs to lift their mortgages. A jail card saves half a fine. */
export function listValue(state: GameState, { cash, squares, cards }: Items): Money {
  let value = cash + (cards * state.rules.jailFine) / 2;
  for (const deed of squares) {
    value += state.layout.prices[deed];
    if (state.mortgaged[deed]) value -= unmortgageCost(state, deed);
  }
  return value;
}

/** How many of some squares a player owns. */
export function countOf(owners: readonly Seat[], squares: readonly SquareIndex[], seat: Seat): number {
  let count = 0;
  for (let place = 0; place < squares.length; place++) if (owners[squares[place]] === seat) count++;
  return count;
}
