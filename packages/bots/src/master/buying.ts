import {
  copyState,
  current,
  lowestBid,
  NOBODY,
  pending,
  playInPlace,
  type Command,
  type GameState,
  type Money,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import type { Move } from '../bot.ts';
import {
  bidForBuilding,
  decideBid as bidAtAGlance,
  fund,
  likeliestBuyer,
  raisesFor,
} from '../expert/buying.ts';
import { nextBid, sureBid } from '../habits/bidding.ts';
import { reasonToOwn, whoLacksOnly } from '../habits/groups.ts';
import { readyFunds } from '../habits/raising.ts';
import { bid, plain } from '../moves.ts';
import { afterSale, NO_LUCK, withDebtsCharged } from './imagine.ts';
import { glanceAt, valueOf, type Mind } from './mind.ts';

/** Buys, mortgaging if it must, unless an auction promises more: the deed for less, or a rival's money for it. */
export function decidePurchase(mind: Mind): Move {
  const { state, seat, style } = mind;
  const { at, cash } = state.players[seat];
  const price = state.layout.prices[at];
  if (readyFunds(state, seat) < price) return plain('decline', seat, 'cannot-afford');
  const declined = afterAuction(mind, { type: 'decline', seat });
  if (valueOf(mind, declined) > valueIfSold(mind, at, seat, price) + style.declineGain)
    return plain('decline', seat, declined.owners[at] === seat ? 'cheaper-at-auction' : 'too-dear');
  return cash >= price
    ? plain('buy', seat, reasonToOwn(state, seat, at))
    : fund(glanceAt(state, seat), seat, at, price);
}

/** Raises while the deed is worth it; and beyond that, if a rival is likely enough to pay more still. */
export function decideBid(mind: Mind): Move {
  const { state, seat, style } = mind;
  const auction = current(state, 'auction');
  if (auction.building) return bidForBuilding(glanceAt(state, seat), seat, auction);
  const honest = honestBid(mind);
  if (honest.command.type !== 'pass' || auction.highBidder === null) return honest;
  const passed = valueOf(mind, afterAuction(mind, honest.command));
  for (const amount of raisesFor(glanceAt(state, seat), seat, auction)) {
    if (amount > state.players[seat].cash) continue;
    const topped = valueOf(mind, afterAuction(mind, { type: 'bid', seat, amount }));
    const stuck = valueIfSold(mind, auction.square, seat, amount);
    if (style.trust * topped + (1 - style.trust) * stuck > passed) return bid(seat, amount, 'drives-price');
  }
  return honest;
}

/** Raises while it is better off paying than seeing a rival win, so a deed is also worth what it denies. */
function honestBid(mind: Mind): Move {
  const { state, seat } = mind;
  const auction = current(state, 'auction');
  const { square, highBid, highBidder, bidders } = auction;
  const funds = readyFunds(state, seat);
  if (funds < lowestBid(state)) return plain('pass', seat, 'cannot-afford');
  const glance = glanceAt(state, seat);
  const likeliest = likeliestBuyer(glance, seat, square, bidders);
  const isThreat = likeliest !== NOBODY && likeliest === whoLacksOnly(state, square);
  const lost = valueIfSold(mind, square, isThreat || highBidder === null ? likeliest : highBidder, highBid);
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

/** The position once a deed's auction is over, after a first move, if rivals bid what it is worth at a glance. */
function afterAuction(mind: Mind, first: Command): GameState {
  const state = copyState(mind.state);
  const game = { state, luck: NO_LUCK, facts: null };
  const square = pending(state, 'auction')?.square ?? state.players[first.seat].at;
  playInPlace(game, first);
  while (state.wait?.to === 'bid' && current(state, 'auction').square === square) {
    const { seat } = state.wait;
    const move =
      seat === mind.seat ? honestBid({ ...mind, state }) : bidAtAGlance(glanceAt(state, seat), seat);
    if (playInPlace(game, move.command)) break;
  }
  return withDebtsCharged(state);
}

/** What it is worth to the player that someone, or `NOBODY`, gets a deed at a price, or for all that they can pay. */
function valueIfSold(mind: Mind, deed: SquareIndex, buyer: Seat, price: Money): number {
  const start = withDebtsCharged(mind.state);
  if (buyer === NOBODY) return valueOf(mind, start);
  return valueOf(mind, afterSale(start, buyer, deed, Math.min(price, readyFunds(start, buyer))));
}
