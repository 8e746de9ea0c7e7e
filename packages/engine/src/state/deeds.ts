import { HOTEL, NOBODY, type Level, type Seat, type SquareIndex } from '../quantities.ts';
import type { GameState } from './state.ts';

/** Hands a deed over, keeping the group's owner up to date. */
export function setOwner(state: GameState, square: SquareIndex, owner: Seat): void {
  const { owners, layout } = state;
  owners[square] = owner;
  const group = layout.groups[layout.groupOf[square]];
  state.groupOwners[group.index] = group.squares.every((member) => owners[member] === owner) ? owner : NOBODY;
  state.deedMoves++;
  if (state.rejectedOffers.length > 0) state.rejectedOffers = [];
}

/** Changes what stands on a street, keeping the count of buildings up to date. */
export function setLevel(state: GameState, square: SquareIndex, level: Level): void {
  const before = state.levels[square];
  if (before === HOTEL) state.hotelsBuilt--;
  else state.housesBuilt -= before;
  if (level === HOTEL) state.hotelsBuilt++;
  else state.housesBuilt += level;
  state.levels[square] = level;
}
