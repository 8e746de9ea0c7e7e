import { NOBODY, rentOn, type GameState, type Money, type Seat, type Street } from '@freehold/engine';
import type { Temperament } from './temperament.ts';

/** The highest rent on the built streets of rivals' whole groups. */
export function dearestRent(state: GameState, seat: Seat): Money {
  const { board, layout, groupOwners, levels } = state;
  let dearest = 0;
  if (state.housesBuilt + state.hotelsBuilt === 0) return dearest;
  // From the end of the board, where the dear streets are, so that few rents need working out.
  for (let index = groupOwners.length - 1; index >= 0; index--) {
    if (groupOwners[index] === seat || groupOwners[index] === NOBODY) continue;
    const { squares } = layout.groups[index];
    for (let place = squares.length - 1; place >= 0; place--) {
      const street = squares[place];
      if (levels[street] === 0 || (board.squares[street] as Street).rents[levels[street]] <= dearest)
        continue;
      dearest = Math.max(dearest, rentOn(state, street, 0));
    }
  }
  return dearest;
}

/** Whether a player can spend a sum and still keep its reserve. The plain cases need no look at the rents. */
export function canSpare(state: GameState, seat: Seat, sum: Money, temperament: Temperament): boolean {
  const { cash } = state.players[seat];
  if (state.rules.raisingMoney && sum > cash - temperament.reserve * state.layout.averagePrice) return false;
  return sum <= spareCash(state, seat, temperament);
}

/** The cash that a player can spend and still keep its reserve. */
export function spareCash(state: GameState, seat: Seat, { reserve, caution, cushion }: Temperament): Money {
  const { cash } = state.players[seat];
  if (!state.rules.raisingMoney) return cash - cushion * state.layout.averagePrice;
  return cash - reserve * state.layout.averagePrice - caution * dearestRent(state, seat);
}
