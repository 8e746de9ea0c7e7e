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
  const wasWhole = state.groupOwners[group.index];
  let whole = owner;
  for (const member of group.squares) if (owners[member] !== owner) whole = NOBODY;
  state.groupOwners[group.index] = whole;
  state.deedMoves++;
  if (state.rejectedOffers.length > 0) state.rejectedOffers = [];
  if (state.standingRefusals.length > 0) lapseRefusals(state, group.index, wasWhole);
}

/** Forgets the refusals that a change in a group bears on. `wasWhole` held all of that group before, or is `NOBODY`. */
function lapseRefusals(state: GameState, group: number, wasWhole: Seat): void {
  const isInGroup = (square: SquareIndex): boolean => state.layout.groupOf[square] === group;
  const isAffected = (seat: Seat): boolean => seat === wasWhole || seat === state.groupOwners[group];
  state.standingRefusals = state.standingRefusals.filter(
    ({ from, to, give, get }) =>
      !isAffected(from) && !isAffected(to) && !give.squares.some(isInGroup) && !get.squares.some(isInGroup),
  );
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
