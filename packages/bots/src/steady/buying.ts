import {
  current,
  NOBODY,
  sitesFor,
  type GameState,
  type Money,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { nextBid, sureBid } from '../habits/bidding.ts';
import { reasonToOwn, whoLacksOnly } from '../habits/groups.ts';
import { isLoose, mortgageSpare, readyFunds } from '../habits/raising.ts';
import { bid, plain } from '../moves.ts';
import { canSpare, spareCash } from './reserve.ts';
import type { Temperament } from './temperament.ts';
import { premiumOn } from './worth.ts';

/** The share of a deed's premium, to itself or to the rival it blocks, that it will bid. */
const PREMIUM_BID = 0.3;
/** The most that it bids for a building in a shortage, in house prices. */
const SHORTAGE_BID = 1.5;

/** Loose streets go first, then railroads and utilities, then bare groups, then buildings; the cheapest first. */
export function lossByRule(state: GameState, deed: SquareIndex): number {
  const { prices, kinds } = state.layout;
  const rank = state.levels[deed] > 0 ? 3 : !isLoose(state, deed) ? 2 : kinds[deed] === 'street' ? 0 : 1;
  return rank + prices[deed] / (prices[deed] + 1);
}

/** Buys if its reserve allows. It dips into the reserve to block a group, and mortgages to complete one. */
export function decidePurchase(
  state: GameState,
  { seat, random }: BotContext,
  temperament: Temperament,
): Move {
  const { at, cash } = state.players[seat];
  const price = state.layout.prices[at];
  const reason = reasonToOwn(state, seat, at);
  if (cash < price) {
    return reason === 'completes-group' && readyFunds(state, seat) >= price
      ? mortgageSpare(state, seat, lossByRule, 'funds-purchase')
      : plain('decline', seat, 'cannot-afford');
  }
  if (reason !== 'worth-the-price') return plain('buy', seat, reason);
  if (temperament.whim > 0 && random(100) < temperament.whim) return plain('decline', seat, 'by-chance');
  return canSpare(state, seat, price, temperament)
    ? plain('buy', seat, reason)
    : plain('decline', seat, 'keeps-reserve');
}

/**
 * Bids up to about the list price, and beyond it for a deed that completes or blocks a group. Even for that, it dips into
 * its reserve only as far as the list price, half of which a mortgage would bring back.
 */
export function decideBid(state: GameState, seat: Seat, temperament: Temperament): Move {
  const { square, building } = current(state, 'auction');
  const street = building ? sitesFor(state, seat, building).at(-1) : undefined;
  if (building && street === undefined) return plain('pass', seat, 'cannot-afford');
  const worth =
    street === undefined
      ? deedLimit(state, seat, square, temperament)
      : SHORTAGE_BID * state.layout.houseCosts[street];
  const reason = building ? 'raises-rent' : reasonToOwn(state, seat, square);
  const isKey = reason === 'completes-group' || reason === 'blocks-group';
  const atList = isKey ? Math.min(state.layout.prices[square], state.players[seat].cash) : 0;
  const budget = Math.max(spareCash(state, seat, temperament), atList);
  const sure = building ? 0 : sureBid(state, seat, square);
  const amount = nextBid(state, Math.max(Math.min(worth, budget), sure), street);
  if (amount !== null) return bid(seat, amount, reason, street);
  return plain(
    'pass',
    seat,
    worth <= budget ? 'too-dear' : budget === state.players[seat].cash ? 'cannot-afford' : 'keeps-reserve',
  );
}

function deedLimit(
  state: GameState,
  seat: Seat,
  deed: SquareIndex,
  { bidShare, groupSense }: Temperament,
): Money {
  const lacking = whoLacksOnly(state, deed);
  const premium = premiumOn(state, lacking === NOBODY ? seat : lacking, deed);
  return bidShare * state.layout.prices[deed] + PREMIUM_BID * groupSense * premium;
}
