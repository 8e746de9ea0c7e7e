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
import { nextBid } from '../habits/bidding.ts';
import { reasonToOwn, whoLacksOnly } from '../habits/groups.ts';
import { mortgageSpare, readyFunds } from '../habits/raising.ts';
import { bid, plain } from '../moves.ts';
import { denialOf } from './building.ts';
import { billsOf, shortfall } from './exposure.ts';
import { lossIn } from './money.ts';
import { holdingsOf, logOdds, strengths, type Outlook } from './value.ts';

const HALVINGS = 7;
/** The rounds of rent that it will pay, over the house price, for a building in a shortage. */
const SHORTAGE_ROUNDS = 4;

/** Buys, mortgaging if it must, unless it is better off without the deed or can expect it for less at auction. */
export function decidePurchase(outlook: Outlook, seat: Seat): Move {
  const { state, tactics, seats } = outlook;
  const { at, cash } = state.players[seat];
  const price = state.layout.prices[at];
  if (readyFunds(state, seat) < price) return plain('decline', seat, 'cannot-afford');
  const reason = reasonToOwn(state, seat, at);
  const rival = state.rules.auctions ? likeliestBuyer(outlook, seat, at, seats) : NOBODY;
  const rivalsArePoor = seats.every(
    (other) => other === seat || state.players[other].cash < tactics.auctionBelow * price,
  );
  if (rival !== NOBODY && rivalsArePoor && reason === 'worth-the-price')
    return plain('decline', seat, 'cheaper-at-auction');
  const rivalsPrice = rival === NOBODY ? 0 : Math.min(price, readyFunds(state, rival));
  if (oddsIfSold(outlook, seat, at, seat, price) < oddsIfSold(outlook, seat, at, rival, rivalsPrice))
    return plain('decline', seat, 'too-dear');
  return cash >= price
    ? plain('buy', seat, reason)
    : mortgageSpare(state, seat, lossIn(outlook, price - cash), 'funds-purchase');
}

/** Bids while it is better off paying than seeing a rival win, so a deed is also worth what it denies. */
export function decideBid(outlook: Outlook, seat: Seat): Move {
  const { state, tactics } = outlook;
  const auction = current(state, 'auction');
  if (auction.building) return bidForBuilding(outlook, seat, auction);
  const { square, highBidder, bidders } = auction;
  const funds = readyFunds(state, seat);
  const lowest = lowestBid(state);
  if (funds < lowest) return plain('pass', seat, 'cannot-afford');
  const limit = Math.min(
    tactics.bidShare * breakEven(outlook, seat, auction, funds / tactics.bidShare),
    funds,
  );
  const enough = Math.max(
    lowest,
    ...bidders.map((rival) => (rival === seat ? 0 : readyFunds(state, rival) + 1)),
  );
  const opening = Math.max(lowest, roundUnit(state.layout.prices[square]));
  const usual = highBidder === null && opening <= limit ? opening : nextBid(state, limit);
  if (usual === null) return plain('pass', seat, 'too-dear');
  const amount = Math.min(usual, Math.max(enough, opening, auction.highBid + roundUnit(usual)));
  const { cash } = state.players[seat];
  if (amount > cash) return mortgageSpare(state, seat, lossIn(outlook, amount - cash), 'funds-purchase');
  return bid(seat, amount, reasonToOwn(state, seat, square));
}

/** The price, up to `most`, at which winning a deed is no better than losing it. */
function breakEven(
  outlook: Outlook,
  seat: Seat,
  { square, bidders, highBid, highBidder }: Auction,
  most: Money,
): Money {
  const { state } = outlook;
  const likeliest = likeliestBuyer(outlook, seat, square, bidders);
  const isThreat = likeliest !== NOBODY && likeliest === whoLacksOnly(state, square);
  const rival = isThreat || highBidder === null ? likeliest : highBidder;
  const rivalsPrice =
    rival === NOBODY ? 0 : Math.max(highBid, Math.min(state.layout.prices[square], readyFunds(state, rival)));
  const without = oddsIfSold(outlook, seat, square, rival, rivalsPrice);
  if (oddsIfSold(outlook, seat, square, seat, most) >= without) return most;
  let [low, high] = [0, Math.min(most, 10 * (state.layout.prices[square] + highBid))];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (oddsIfSold(outlook, seat, square, seat, middle) >= without) low = middle;
    else high = middle;
  }
  return low;
}

/** The rival whose group the deed completes, or else the one with the most cash. */
function likeliestBuyer({ state }: Outlook, seat: Seat, deed: SquareIndex, bidders: readonly Seat[]): Seat {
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
  const holdings = holdingsOf(outlook.state);
  holdings.owners[deed] = buyer;
  if (buyer !== NOBODY) holdings.cash[buyer] -= price;
  return logOdds(strengths(outlook, holdings), seat);
}

function bidForBuilding(outlook: Outlook, seat: Seat, { building }: Auction): Move {
  const { state, economy, tactics, seats } = outlook;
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
