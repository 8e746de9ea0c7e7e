import { current, lowestBid, NOBODY, rivalsOf, type Money, type Seat, type SquareIndex } from '@freehold/engine';
import type { Move } from '../bot.ts';
import { bidForBuilding, fund, likeliestBuyer, raisesFor, rivalsReach } from '../expert/buying.ts';
import { nextBid, sureBid } from '../habits/bidding.ts';
import { reasonToOwn, whoLacksOnly } from '../habits/groups.ts';
import { readyFunds } from '../habits/raising.ts';
import { bid, plain } from '../moves.ts';
import { afterSale, withDebtsCharged } from './imagine.ts';
import { glanceAt, valueOf, type Mind } from './mind.ts';

/** Buys, mortgaging if it must, unless an auction promises more: the deed for less, or a rival's money for it. */
export function decidePurchase(mind: Mind): Move {
  const { state, seat } = mind;
  const { at, cash } = state.players[seat];
  const price = state.layout.prices[at];
  if (readyFunds(state, seat) < price) return plain('decline', seat, 'cannot-afford');
  const glance = glanceAt(state, seat);
  const rivals = rivalsOf(state, seat);
  const rival = state.rules.auctions ? likeliestBuyer(glance, seat, at, rivals) : NOBODY;
  const reason = reasonToOwn(state, seat, at);
  if (rival !== NOBODY && reason === 'worth-the-price' && rivalsReach(glance, seat, rivals) < (mind.style.x.below ?? 0.66) * price)
    return plain('decline', seat, 'cheaper-at-auction');
  if (valueIfSold(mind, at, seat, price) < valueIfSold(mind, at, rival, price * (mind.style.x.rp ?? 1))) return plain('decline', seat, 'too-dear');
  return cash >= price ? plain('buy', seat, reason) : fund(glance, seat, at, price);
}

/** Raises while it is better off paying than seeing a rival win, so a deed is also worth what it denies. */
export function decideBid(mind: Mind): Move {
  const { state, seat } = mind;
  const auction = current(state, 'auction');
  const glance = glanceAt(state, seat);
  if (auction.building) return bidForBuilding(glance, seat, auction);
  const { square, highBid, highBidder, bidders } = auction;
  const funds = readyFunds(state, seat);
  if (funds < lowestBid(state)) return plain('pass', seat, 'cannot-afford');
  const likeliest = likeliestBuyer(glance, seat, square, bidders);
  const isThreat = likeliest !== NOBODY && likeliest === whoLacksOnly(state, square);
  const rival = isThreat || highBidder === null ? likeliest : highBidder;
  const lost = valueIfSold(mind, square, rival, highBid);
  const amount = raisesFor(glance, seat, auction)
    .map((raise) => Math.min(raise, funds))
    .find((raise) => valueIfSold(mind, square, seat, raise) >= lost);
  if (amount === undefined) {
    const sure = nextBid(state, sureBid(state, seat, square));
    return sure === null ? plain('pass', seat, 'too-dear') : bid(seat, sure, 'worth-the-price');
  }
  if (amount > state.players[seat].cash) return fund(glance, seat, square, amount);
  return bid(seat, amount, reasonToOwn(state, seat, square));
}

/** What it is worth to the player that someone, or `NOBODY`, gets a deed at a price, or for all that they can pay. */
export function valueIfSold(mind: Mind, deed: SquareIndex, buyer: Seat, price: Money): number {
  const start = withDebtsCharged(mind.state);
  if (buyer === NOBODY) return valueOf(mind, start);
  return valueOf(mind, afterSale(start, buyer, deed, Math.min(price, readyFunds(start, buyer))));
}
