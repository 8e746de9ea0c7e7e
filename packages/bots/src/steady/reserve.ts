import { NOBODY, rentOn, type GameState, type Money, type Seat } from '@freehold/engine';
import { averagePrice } from '../habits/amounts.ts';
import type { Temperament } from './temperament.ts';

/** The highest rent on the built streets of rivals' whole groups. */
export function dearestRent(state: GameState, seat: Seat): Money {
  const { layout, groupOwners, levels } = state;
  let dearest = 0;
  for (const { index, squares } of layout.streetGroups) {
    if (groupOwners[index] === seat || groupOwners[index] === NOBODY) continue;
    for (const street of squares) {
      if (levels[street] > 0) dearest = Math.max(dearest, rentOn(state, street, 0));
    }
  }
  return dearest;
}

/** The cash that a player can spend and still keep its reserve. */
export function spareCash(state: GameState, seat: Seat, { reserve, caution, cushion }: Temperament): Money {
  const { cash } = state.players[seat];
  if (!state.rules.raisingMoney) return cash - cushion * averagePrice(state.layout);
  return cash - reserve * averagePrice(state.layout) - caution * dearestRent(state, seat);
}
