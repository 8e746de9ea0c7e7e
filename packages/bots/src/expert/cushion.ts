import { couldBuild, NOBODY, type Money, type Seat, type SquareIndex } from '@freehold/engine';
import type { Move } from '../bot.ts';
import { END, onSquare, plain } from '../moves.ts';
import { billsOf, shortfall, unsoldShare, visitsTo } from './exposure.ts';
import type { Cushions } from './tuning.ts';
import type { Outlook } from './outlook.ts';

/** Where money cannot be raised: buys whatever leaves it safe, since whoever holds the most wins in the end. */
export function buyIfSafe(outlook: Outlook, seat: Seat, cushions: Cushions): Move {
  const { at, cash } = outlook.state.players[seat];
  const price = outlook.state.layout.prices[at];
  if (cash < price) return plain('decline', seat, 'cannot-afford');
  return cash - price >= cushionOf(outlook, seat, cushions.buying, cushions.bills)
    ? plain('buy', seat, 'worth-the-price')
    : plain('decline', seat, 'keeps-reserve');
}

/** Where money cannot be raised: builds in the rivals' path, with what neither rents nor purchases will need. */
export function buildIfSafe(outlook: Outlook, seat: Seat, cushions: Cushions): Move {
  const { state, economy } = outlook;
  const sites = state.layout.deeds.filter(
    (deed) => state.owners[deed] === seat && !couldBuild(state, seat, deed),
  );
  if (sites.length === 0) return END[seat];
  const kept =
    cushionOf(outlook, seat, cushions.building, cushions.bills) +
    cushions.forDeeds * economy.unit * unsoldShare(outlook);
  let best: SquareIndex = NOBODY;
  for (const site of sites) {
    if (state.players[seat].cash - state.layout.houseCosts[site] < kept) continue;
    if (best === NOBODY || visitsTo(outlook, seat, site) > visitsTo(outlook, seat, best)) best = site;
  }
  return best === NOBODY ? END[seat] : onSquare('build', seat, best, 'raises-rent');
}

function cushionOf(outlook: Outlook, seat: Seat, ofDearest: number, turnsOfBills: number): Money {
  const bills = billsOf(outlook, seat, 1);
  const dearest = Math.max(0, ...bills.map(({ amount, chance }) => (chance > 0 ? amount : 0)));
  return ofDearest * dearest + turnsOfBills * shortfall(bills, 0);
}
