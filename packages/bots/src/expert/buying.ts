import {
  current,
  lowestBid,
  NOBODY,
  sitesFor,
  type Auction,
  type Money,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import type { Move } from '../bot.ts';
import { roundUnit } from '../habits/amounts.ts';
import { nextBid, sureBid } from '../habits/bidding.ts';
import { reasonToOwn, whoLacksOnly } from '../habits/groups.ts';
import { readyFunds } from '../habits/raising.ts';
import { bid, plain } from '../moves.ts';
import { denialOf } from './building.ts';
import { billsOf, shortfall } from './exposure.ts';
import { mortgageFor } from './money.ts';
import type { Outlook } from './outlook.ts';
import { logOdds, strengths } from './value.ts';

/** A small raise is about one part in this many of the high bid. */
const SMALL_RAISES = 15;
/** The rounds of rent that it will pay, over the house price, for a building in a shortage. */
const SHORTAGE_ROUNDS = 4;

/**
 * Buys, mortgaging if it must, unless it is better off without the deed or can expect it for less at auction. It never
 * lets the last street of a group go to auction, where the list price is no limit.
 */
export function decidePurchase(outlook: Outlook, seat: Seat): Move {
  const { state, tactics, seats } = outlook;
  const { at, cash } = state.players[seat];
  const price = state.layout.prices[at];
  if (readyFunds(state, seat) < price) return plain('decline', seat, 'cannot-afford');
  const reason = reasonToOwn(state, seat, at);
  const rival = state.rules.auctions ? likeliestBuyer(outlook, seat, at, seats) : NOBODY;
  const isBargain = rival !== NOBODY && rivalsReach(outlook, seat, seats) < tactics.auctionBelow * price;
  if (reason === 'worth-the-price') {
    if (isBargain) return plain('decline', seat, 'cheaper-at-auction');
    if (!isWorth(outlook, seat, at, price / tactics.bidShare, rival, price))
      return plain('decline', seat, 'too-dear');
  }
  return cash >= price ? plain('buy', seat, reason) : fund(outlook, seat, at, price);
}

/** Bids while it is better off paying than seeing a rival win, so a deed is also worth what it denies. */
export function decideBid(outlook: Outlook, seat: Seat): Move {
  const { state, tactics } = outlook;
  const auction = current(state, 'auction');
  if (auction.building) return bidForBuilding(outlook, seat, auction);
  const { square, highBid, highBidder, bidders } = auction;
  const funds = readyFunds(state, seat);
  if (funds < lowestBid(state)) return plain('pass', seat, 'cannot-afford');
  const likeliest = likeliestBuyer(outlook, seat, square, bidders);
  const isThreat = likeliest !== NOBODY && likeliest === whoLacksOnly(state, square);
  const rival = isThreat || highBidder === null ? likeliest : highBidder;
  const rivalsPrice = Math.max(
    highBid,
    Math.min(state.layout.prices[square], rivalsReach(outlook, seat, bidders)),
  );
  const amount = raisesFor(outlook, seat, auction)
    .map((raise) => Math.min(raise, funds))
    .find((raise) => isWorth(outlook, seat, square, raise / tactics.bidShare, rival, rivalsPrice));
  if (amount === undefined) {
    const sure = nextBid(state, sureBid(state, seat, square));
    return sure === null ? plain('pass', seat, 'too-dear') : bid(seat, sure, 'worth-the-price');
  }
  const { cash } = state.players[seat];
  if (amount > cash) return fund(outlook, seat, square, amount);
  return bid(seat, amount, reasonToOwn(state, seat, square));
}

/** The next mortgage towards a deed's price. It spares the deed's own group. */
export function fund(outlook: Outlook, seat: Seat, deed: SquareIndex, price: Money): Move {
  const { players, layout } = outlook.state;
  const isInGroup = (other: SquareIndex): boolean => layout.groupOf[other] === layout.groupOf[deed];
  return mortgageFor(outlook, seat, price - players[seat].cash, isInGroup, 'funds-purchase');
}

/** A brisk bid, halfway to what rivals can be expected to pay, and then a small one. Both are round amounts. */
export function raisesFor(outlook: Outlook, seat: Seat, { square, highBid, bidders }: Auction): Money[] {
  const { state } = outlook;
  const price = state.layout.prices[square];
  const unit = roundUnit(Math.max(price, highBid));
  const small = Math.max(
    lowestBid(state),
    highBid + unit * Math.max(Math.floor(highBid / SMALL_RAISES / unit), 1),
  );
  const expected = Math.min(price, rivalsReach(outlook, seat, bidders));
  const brisk = Math.floor(expected / 2 / unit) * unit;
  return brisk > small ? [brisk, small] : [small];
}

/** The most that any of some rivals seems able to bid. */
function rivalsReach({ state, economy, tactics }: Outlook, seat: Seat, bidders: readonly Seat[]): Money {
  let reach = 0;
  for (const rival of bidders) {
    if (rival === seat) continue;
    const { cash } = state.players[rival];
    const credit = tactics.rivalCredit * (readyFunds(state, rival) - cash);
    reach = Math.max(reach, cash + credit - tactics.rivalReserve * economy.unit);
  }
  return reach;
}

/** Whether having a deed at one price is better than a rival's having it at another. */
function isWorth(
  outlook: Outlook,
  seat: Seat,
  deed: SquareIndex,
  price: Money,
  rival: Seat,
  rivalsPrice: Money,
): boolean {
  const paid = rival === NOBODY ? 0 : Math.min(rivalsPrice, readyFunds(outlook.state, rival));
  return oddsIfSold(outlook, seat, deed, seat, price) >= oddsIfSold(outlook, seat, deed, rival, paid);
}

/** The rival whose group the deed completes, or else the one with the most cash. */
export function likeliestBuyer(
  { state }: Outlook,
  seat: Seat,
  deed: SquareIndex,
  bidders: readonly Seat[],
): Seat {
  const lacking = whoLacksOnly(state, deed);
  if (lacking !== seat && bidders.includes(lacking)) return lacking;
  let richest = NOBODY;
  for (const rival of bidders) {
    if (rival !== seat && (richest === NOBODY || state.players[rival].cash > state.players[richest].cash))
      richest = rival;
  }
  return richest;
}

function oddsIfSold(outlook: Outlook, seat: Seat, deed: SquareIndex, buyer: Seat, price: Money): number {
  return logOdds(
    strengths(outlook, buyer === NOBODY ? [] : [{ seat: buyer, deeds: [deed], cash: -price }]),
    seat,
  );
}

/** Bids for a building in a shortage, by what it would earn. */
export function bidForBuilding(outlook: Outlook, seat: Seat, { building }: Auction): Move {
  const { state, economy, tactics, seats } = outlook;
  // Only a site is asked about, and below a hotel its level is the times that it was built on.
  const riseOn = (street: SquareIndex): Money =>
    (seats.length - 1) *
    (economy.stages[street][state.levels[street] + 1] - economy.stages[street][state.levels[street]]);
  const site = sitesFor(state, seat, building ?? 'house')
    .sort((one, other) => riseOn(other) - riseOn(one))
    .at(0);
  if (site === undefined) return plain('pass', seat, 'cannot-afford');
  const denial = building === 'house' ? denialOf(outlook, seat) : 0;
  const worth = state.layout.houseCosts[site] + SHORTAGE_ROUNDS * (riseOn(site) + denial);
  const spare = state.players[seat].cash - shortfall(billsOf(outlook, seat, tactics.timing), 0);
  const amount = nextBid(state, Math.min(worth, spare), site);
  if (amount === null) return plain('pass', seat, worth <= spare ? 'too-dear' : 'keeps-reserve');
  return bid(seat, amount, denial > 0 ? 'starves-rivals' : 'raises-rent', site);
}
