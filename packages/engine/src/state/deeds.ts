import { HOTEL, NOBODY, type Level, type Seat, type SquareIndex } from '../quantities.ts';
import { inserted, without } from './lists.ts';
import type { GameState } from './state.ts';

/** Hands a deed over, keeping the players' lists and the group's owner up to date. */
export function setOwner(state: GameState, square: SquareIndex, owner: Seat): void {
  const { owners, layout, players } = state;
  const before = owners[square];
  if (before !== NOBODY) players[before].deeds = without(players[before].deeds, square);
  if (owner !== NOBODY) players[owner].deeds = withDeed(players[owner].deeds, square);
  owners[square] = owner;
  const group = layout.groups[layout.groupOf[square]];
  state.groupOwners[group.index] = group.squares.every((member) => owners[member] === owner) ? owner : NOBODY;
  state.deedMoves++;
  if (state.rejectedOffers.length > 0) state.rejectedOffers = [];
}

function withDeed(deeds: readonly SquareIndex[], square: SquareIndex): SquareIndex[] {
  let place = 0;
  while (place < deeds.length && deeds[place] < square) place++;
  return inserted(deeds, place, square);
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
