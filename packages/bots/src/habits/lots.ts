import {
  deedsHeldIn,
  groupOf,
  type GameState,
  type Items,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';

/** A player's deeds in one group, which change hands together. */
export type Lot = readonly SquareIndex[];

/** Whether a player already holds some of a lot's group. */
export function hasStake(state: GameState, seat: Seat, lot: Lot): boolean {
  return deedsHeldIn(state, groupOf(state, lot[0]), seat) > 0;
}

/** The lots that a player could trade: those of groups with no buildings. */
export function lotsOf({ layout, owners, levels }: GameState, seat: Seat): Lot[] {
  const lots: Lot[] = [];
  for (const { squares } of layout.groups) {
    const lot: SquareIndex[] = [];
    let built = 0;
    for (const deed of squares) {
      if (owners[deed] === seat) lot.push(deed);
      built += levels[deed];
    }
    if (lot.length > 0 && built === 0) lots.push(lot);
  }
  return lots;
}

/** Some items, with a lot besides. */
export function adding({ cash, squares, cards }: Items, lot: Lot): Items {
  return { cash, squares: squares.length === 0 ? lot : squares.concat(lot), cards };
}
