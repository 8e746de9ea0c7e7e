import type { SquareCommand } from '../commands.ts';
import { HOTEL, type Level, type Seat, type SquareIndex } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import type { GameState } from '../state/state.ts';
import { bankStock } from './building.ts';
import { emit, type Game } from './game.ts';
import { groupOf, ownsStreet, saleValue } from './holdings.ts';
import { buildsTo, levelBelow } from './levels.ts';
import { pay } from './payments.ts';

/** Whatever the wait: the player's street has a building, and no street of its group is at a higher level. */
export function couldSell(state: GameState, seat: Seat, street: SquareIndex): Refusal | null {
  const refusal = ownsStreet(state, seat, street);
  if (refusal) return refusal;
  const { levels } = state;
  if (levels[street] === 0) return { code: 'nothing-to-sell', square: street };
  if (!state.rules.evenBuilding) return null;
  for (const square of groupOf(state, street).squares) {
    if (levels[square] > levels[street]) return { code: 'uneven-selling', square };
  }
  return null;
}

/** Lowers a street by one level. A hotel needs its houses from the bank to step down to. */
export function sell(game: Game, { seat, square }: SquareCommand<'sell'>): void {
  const { state } = game;
  const houses = bankStock(state, 'house');
  if (state.levels[square] < HOTEL || houses >= state.rules.housesPerHotel)
    sellDownTo(game, seat, square, levelBelow(state.rules, state.levels[square]));
  else if (state.rules.evenBuilding) stepGroupDown(game, seat, groupOf(state, square).squares, houses);
  else sellDownTo(game, seat, square, houses);
}

/** All hotels go, and the group's houses and the bank's are spread evenly, odd ones to the highest squares. */
function stepGroupDown(game: Game, seat: Seat, streets: readonly SquareIndex[], housesInBank: number): void {
  const { levels } = game.state;
  const houses = streets.reduce(
    (sum, street) => sum + (levels[street] === HOTEL ? 0 : levels[street]),
    housesInBank,
  );
  streets.forEach((street, place) =>
    sellDownTo(game, seat, street, Math.floor((houses + place) / streets.length)),
  );
}

/** Every level lost is refunded at half the house price. */
export function sellDownTo(game: Game, seat: Seat, square: SquareIndex, level: Level): void {
  const lost = buildsTo(game.state.rules, game.state.levels[square]) - level;
  if (lost === 0) return;
  emit(game, { type: 'sold', seat, square, level });
  pay(game, 'bank', seat, lost * saleValue(game.state, square), 'sale', square);
}
