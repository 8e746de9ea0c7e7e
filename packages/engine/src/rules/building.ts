import { takesBuildings } from '../board/board.ts';
import type { SquareCommand } from '../commands.ts';
import { HOTEL, type Building, type Money, type Seat, type SquareIndex } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import type { GameState } from '../state/state.ts';
import { emit, type Game } from './game.ts';
import { groupOf, ownsStreet } from './holdings.ts';
import { levelAbove } from './levels.ts';
import { pay } from './payments.ts';
import { fromLeftOf, hasCash, isAwaited, isInGame } from './seats.ts';

/** How many of a building the bank has left; `Infinity` if its stock is unlimited. */
export function bankStock({ rules, housesBuilt, hotelsBuilt }: GameState, building: Building): number {
  const stock = building === 'house' ? rules.houses : rules.hotels;
  return typeof stock === 'number' ? stock - (building === 'house' ? housesBuilt : hotelsBuilt) : Infinity;
}

/** The building that would raise a street by one level. */
export function nextBuilding(state: GameState, street: SquareIndex): Building {
  return levelAbove(state.rules, state.levels[street]) === HOTEL ? 'hotel' : 'house';
}

/** Whatever the wait: the player's street can take its next building, the bank has one, and they can pay for it. */
export function couldBuild(state: GameState, seat: Seat, square: SquareIndex): Refusal | null {
  const refusal =
    ownsStreet(state, seat, square) ??
    (takesBuildings(state.board.squares[square])
      ? groupAllowsBuilding(state, seat, square)
      : { code: 'takes-no-buildings' as const, square });
  if (refusal) return refusal;
  if (state.levels[square] >= state.rules.topLevel) return { code: 'fully-built', square };
  const building = nextBuilding(state, square);
  if (bankStock(state, building) < 1) return { code: 'bank-has-none', building };
  return hasCash(state, seat, state.layout.houseCosts[square]);
}

/** The whole group, none of it mortgaged, and no street of it at a lower level. */
function groupAllowsBuilding(state: GameState, seat: Seat, street: SquareIndex): Refusal | null {
  const { rules, owners, mortgaged, levels } = state;
  if (!rules.wholeGroups) return null;
  const { index, squares } = groupOf(state, street);
  if (state.groupOwners[index] !== seat) {
    return { code: 'group-incomplete', square: squares.find((square) => owners[square] !== seat) ?? street };
  }
  let lower: SquareIndex | null = null;
  for (let place = 0; place < squares.length; place++) {
    const square = squares[place];
    if (mortgaged[square]) return { code: 'group-mortgaged', square };
    if (levels[square] < levels[street]) lower ??= square;
  }
  return lower !== null && rules.evenBuilding ? { code: 'uneven-building', square: lower } : null;
}

/** `build` as a free move, which only some rule sets have. */
export function mayBuildFreely(state: GameState, { seat, square }: SquareCommand<'build'>): Refusal | null {
  if (!state.rules.freeMoves) return { code: 'not-in-rules', feature: 'free-moves' };
  return isInGame(state, seat) ?? couldBuild(state, seat, square);
}

/** `build` at the end of a turn: the awaited player always may, and the others as a free move. */
export function mayBuild(state: GameState, command: SquareCommand<'build'>): Refusal | null {
  if (state.rules.freeMoves) return mayBuildFreely(state, command);
  return isAwaited(state, command) ?? couldBuild(state, command.seat, command.square);
}

/** Raises a street by one level, at a price. */
export function putUp(game: Game, seat: Seat, square: SquareIndex, price: Money): void {
  pay(game, seat, 'bank', price, 'building', square);
  emit(game, { type: 'built', seat, square, level: levelAbove(game.state.rules, game.state.levels[square]) });
}

/** Builds at the house price. */
export function build(game: Game, { seat, square }: SquareCommand<'build'>): void {
  putUp(game, seat, square, game.state.layout.houseCosts[square]);
}

/** The streets on which a player could legally put a kind of building now. */
export function sitesFor(state: GameState, seat: Seat, building: Building): SquareIndex[] {
  const sites: SquareIndex[] = [];
  for (const { index, squares } of state.layout.streetGroups) {
    if (state.rules.wholeGroups && state.groupOwners[index] !== seat) continue;
    for (const square of squares) {
      if (nextBuilding(state, square) === building && !couldBuild(state, seat, square)) sites.push(square);
    }
  }
  return sites;
}

/** The players who could put up the same kind of building as this `build`, from the builder's left. */
export function contendersFor(state: GameState, { seat, square }: SquareCommand): Seat[] {
  const building = nextBuilding(state, square);
  return fromLeftOf(state, seat).filter((player) => sitesFor(state, player, building).length > 0);
}

/** More players could build this kind of building than the bank has of it, and the rules have auctions. */
export function isShortage(state: GameState, command: SquareCommand<'build'>): boolean {
  const stock = bankStock(state, nextBuilding(state, command.square));
  return state.rules.auctions && stock < state.players.length && stock < contendersFor(state, command).length;
}
