import { JAIL_ROLLS, type Money, type Prospect, type Seat, type SquareIndex } from '@freehold/engine';
import type { Move } from '../bot.ts';
import { bestRoute, worthOfRoute } from '../habits/landings.ts';
import { readyFunds } from '../habits/raising.ts';
import type { Receipt } from './books.ts';
import { billsOf, shortfall } from './exposure.ts';
import type { Outlook } from './outlook.ts';
import { logOdds, strengths } from './value.ts';

/** Goes where its chances come out best, counting the deed or the rent there, and the rents that lie just beyond. */
export function decideRoute(outlook: Outlook, seat: Seat): Move {
  const { state } = outlook;
  const oddsAfter = (receipts: readonly Receipt[]): number => logOdds(strengths(outlook, receipts), seat);
  return bestRoute(state, seat, (route) => {
    const { square, meets, amount, salary } = route;
    const cash = worthOfRoute(state, seat, route) - billsBeyond(outlook, seat, route);
    const own = { seat, deeds: [], cash };
    if (meets === 'rent') return oddsAfter([own, { seat: state.owners[square], deeds: [], cash: amount }]);
    if (meets !== 'sale' || amount > readyFunds(state, seat) + salary) return oddsAfter([own]);
    return Math.max(oddsAfter([own]), oddsAfter([{ seat, deeds: [square], cash: cash - amount }]));
  });
}

/** What the next turn from a route's end can be expected to cost. Jail spares the player about two turns more. */
function billsBeyond(outlook: Outlook, seat: Seat, { square, meets }: Prospect): Money {
  const { state, economy } = outlook;
  if (meets !== 'jail') return nextBills(outlook, seat, square);
  const usual = shortfall(billsOf(outlook, seat, 0), 0);
  return usual - (state.rules.rentInJail ? (JAIL_ROLLS - 1) * Math.max(usual - economy.wage, 0) : 0);
}

function nextBills(outlook: Outlook, seat: Seat, at: SquareIndex): Money {
  const players = outlook.state.players.with(seat, { ...outlook.state.players[seat], at });
  return shortfall(billsOf({ ...outlook, state: { ...outlook.state, players } }, seat, 1), 0);
}
