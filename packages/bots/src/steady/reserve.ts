import { NOBODY, rentOn, type GameState, type Money, type Seat, type Street } from '@freehold/engine';
import type { Temperament } from './temperament.ts';

/** The highest rent on the built streets of rivals' whole groups, or the first that is found to be over `enough`. */
export function dearestRent(state: GameState, seat: Seat, enough = Infinity): Money {
  const { board, layout, groupOwners, levels } = state;
  let dearest = 0;
  if (state.housesBuilt + state.hotelsBuilt === 0) return dearest;
  // From the end of the board, where the dear streets are, so that few rents need working out.
  for (let index = groupOwners.length - 1; index >= 0; index--) {
    if (groupOwners[index] === seat || groupOwners[index] === NOBODY) continue;
    const { squares } = layout.groups[index];
    for (let place = squares.length - 1; place >= 0; place--) {
      const street = squares[place];
      const level = levels[street];
      if (level === 0 || (board.squares[street] as Street).rents[level] <= dearest) continue;
      dearest = Math.max(dearest, rentOn(state, street, 0));
      if (dearest > enough) return dearest;
    }
  }
  return dearest;
}

/** What a player could spend on a board with no buildings, and so the most that it can spare on any. */
export function mostToSpare(state: GameState, seat: Seat, { reserve, cushion }: Temperament): Money {
  const { players, rules, layout } = state;
  return players[seat].cash - (rules.raisingMoney ? reserve : cushion) * layout.averagePrice;
}

/** The cash that a player can spend and still keep its reserve. */
export function spareCash(state: GameState, seat: Seat, temperament: Temperament): Money {
  const most = mostToSpare(state, seat, temperament);
  return state.rules.raisingMoney ? most - temperament.caution * dearestRent(state, seat) : most;
}

/** Whether a player can spare a sum. It looks at the rents only if they could matter. */
export function canSpare(state: GameState, seat: Seat, sum: Money, temperament: Temperament): boolean {
  const most = mostToSpare(state, seat, temperament);
  const { caution } = temperament;
  if (sum > most || caution === 0 || !state.rules.raisingMoney) return sum <= most;
  const tooDear = (most - sum) / caution + 1;
  return sum <= most - caution * dearestRent(state, seat, tooDear);
}
