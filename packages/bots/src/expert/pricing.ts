import { interestOnMortgaged, NO_ITEMS, type Money, type Offer, type Seat } from '@freehold/engine';
import { roundUnit } from '../habits/amounts.ts';
import { listValue } from '../habits/groups.ts';
import { cashPaid, withCash } from '../habits/manners.ts';
import { holdingsOf, logOdds, strengths, type Outlook } from './value.ts';

/** What an offer at list prices adds, as a share of an average price, to be worth a rival's while. */
const SWEETENER = 0.13;

/** A figure for each side of a trade. */
interface Sides {
  readonly mine: number;
  readonly theirs: number;
}

/** Two players about to trade: their log odds as things stand, and what a unit of money between them is worth to each. */
export interface Market {
  readonly outlook: Outlook;
  readonly seat: Seat;
  readonly rival: Seat;
  readonly before: Sides;
  readonly slope: Sides;
}

/** An exchange with a price on it, and what the player gains at that price, in money. */
export interface Deal {
  readonly offer: Offer;
  readonly gain: Money;
  /** Whether both sides have the cash for it. */
  readonly isPayable: boolean;
}

/** Gets ready to price trades between two players. */
export function marketOf(outlook: Outlook, seat: Seat, rival: Seat): Market {
  const { unit } = outlook.economy;
  const nothing = { from: seat, to: rival, give: NO_ITEMS, get: NO_ITEMS };
  const before = oddsAfter(outlook, nothing, 0);
  const after = oddsAfter(outlook, nothing, unit);
  const least = 0.001;
  const slope = {
    mine: Math.max(before.mine - after.mine, least) / unit,
    theirs: Math.max(after.theirs - before.theirs, least) / unit,
  };
  return { outlook, seat, rival, before, slope };
}

/** What each side gains by an offer of the player's, in money. */
export function gainsFrom(
  { outlook, before, slope }: Market,
  offer: Offer,
  paid: Money = cashPaid(offer),
): Sides {
  const after = oddsAfter(outlook, offer, paid);
  return {
    mine: (after.mine - before.mine) / slope.mine,
    theirs: (after.theirs - before.theirs) / slope.theirs,
  };
}

/** The share of the joint gain that it leaves to a rival who has turned it down this often. It never passes a half. */
export function shareAfter({ tactics }: Outlook, refusals: number): number {
  return Math.min(tactics.openingShare + refusals * tactics.concession, 0.5);
}

/**
 * Puts a price on an exchange. The rival always gains by some fair measure: at first by list prices or by the position
 * value, whichever costs less, and after a refusal by the position value. Each pass corrects the last one's price.
 */
export function priced(market: Market, exchange: Offer, refusals: number, passes: number): Deal {
  const { state, economy } = market.outlook;
  const { from, to, give, get } = exchange;
  const atList =
    listValue(state, get) - get.cash - listValue(state, give) + give.cash + SWEETENER * economy.unit;
  const most = state.players[from].cash - interestOnMortgaged(state, get.squares);
  const least = interestOnMortgaged(state, give.squares) - state.players[to].cash;
  const share = shareAfter(market.outlook, refusals);
  let paid = Math.max(Math.min(atList, most), least);
  let gain = 0;
  let isPayable = true;
  for (let pass = 0; pass < passes; pass++) {
    const { mine, theirs } = gainsFrom(market, exchange, paid);
    const step = (share * (mine + theirs) - theirs) / (pass < 2 ? 1 : 2);
    const fair = refusals === 0 ? Math.min(paid + step, atList) : paid + step;
    const lowest = Math.min(paid - theirs, refusals === 0 ? atList : Infinity);
    isPayable = Math.min(fair, lowest) <= most;
    const next = Math.max(isPayable ? Math.min(fair, most) : fair, least);
    gain = mine - (next - paid);
    paid = next;
  }
  const unit = roundUnit(economy.unit);
  return { offer: withCash(exchange, Math.min(Math.ceil(paid / unit) * unit, most)), gain, isPayable };
}

function oddsAfter(outlook: Outlook, { from, to, give, get }: Offer, paid: Money): Sides {
  const { state } = outlook;
  const holdings = holdingsOf(state);
  for (const deed of give.squares) holdings.owners[deed] = to;
  for (const deed of get.squares) holdings.owners[deed] = from;
  const cards = ((give.cards - get.cards) * state.rules.jailFine) / 2;
  holdings.cash[from] -= paid + cards + interestOnMortgaged(state, get.squares);
  holdings.cash[to] += paid + cards - interestOnMortgaged(state, give.squares);
  const figures = strengths(outlook, holdings);
  return { mine: logOdds(figures, from), theirs: logOdds(figures, to) };
}
