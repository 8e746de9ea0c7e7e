import {
  couldOffer,
  debtOf,
  interestOnMortgaged,
  mortgageValue,
  type GameState,
  type Money,
  type Offer,
} from '@freehold/engine';
import { isAtStake } from '../expert/pricing.ts';
import { roundUnit } from '../habits/amounts.ts';
import { completesGroup } from '../habits/groups.ts';
import { adding, hasStake, lotsOf, type Lot } from '../habits/lots.ts';
import { cashPaid, isBetterTerms, rejectedLike, sellsForTooLittle, withCash } from '../habits/manners.ts';
import { isSpare } from '../habits/raising.ts';
import { gainsAt, nothingWith } from './bargain.ts';
import { hopeAt, pricesToTry, quoteFor, type Customer, type Quote } from './customers.ts';
import { bestOf } from './mind.ts';

/** An exchange with a price on it. */
export interface Deal {
  readonly customer: Customer;
  readonly quote: Quote;
  readonly offer: Offer;
  /** What the player gains if it is taken, and how likely that is. */
  readonly gain: number;
  readonly hope: number;
  /** The gain, marked down for the risk of a refusal. */
  readonly appeal: number;
}

/** The most lots that are added to an exchange, and what each must add. A person should take an offer in at a glance. */
const MOST_EXTRAS = 3;
const LEAST_EXTRA = 0.015;
const LEADS_FOLLOWED = 2;
const PRICED_WITH_CARE = 3;
/** An offer that returns is better by this much, in average prices. */
const LEAST_CONCESSION = 0.1;

/** The exchanges worth a look, roughly priced: each lot, the swaps of lots that either side collects, and the best built upon. */
export function dealsWith(customer: Customer): Deal[] {
  const { mind, rival } = customer.bargain;
  const { state, seat } = mind;
  const nothing = nothingWith(customer.bargain);
  const [mine, theirs] = [lotsOf(state, seat), lotsOf(state, rival)];
  const deals = [
    ...theirs.map((lot) => roughly(customer, plus(nothing, 'get', lot))),
    ...mine.map((lot) => roughly(customer, plus(nothing, 'give', lot))),
  ];
  const collected = mine.filter((lot) => hasStake(state, rival, lot));
  for (const get of theirs.filter((lot) => hasStake(state, seat, lot))) {
    for (const give of collected)
      if (isApart(state, give, get))
        deals.push(roughly(customer, plus(plus(nothing, 'get', get), 'give', give)));
  }
  const leads = deals.toSorted((one, other) => other.appeal - one.appeal).slice(0, LEADS_FOLLOWED);
  return [...deals, ...leads.filter((lead, place) => place === 0 || lead.appeal > 0).map(builtUpon)];
}

/** An exchange as it stands, and with more asked for or thrown in. */
export function variationsOn(customer: Customer, exchange: Offer): Deal[] {
  const deal = roughly(customer, exchange);
  return [deal, builtUpon(deal)];
}

/** The best of some deals, priced with care, that gain `least` and are likely enough to be taken; the best first. */
export function finalists(deals: readonly Deal[], least: number, count = PRICED_WITH_CARE): Deal[] {
  return [...new Set(deals)]
    .filter(({ appeal }) => appeal > 0)
    .sort((one, other) => other.appeal - one.appeal)
    .slice(0, count)
    .flatMap(({ customer, quote, offer }) => {
      const { state, style } = customer.bargain.mind;
      const priced = pricesFor(customer, quote, offer)
        .map((paid) => dealAt(customer, quote, offer, paid, gainsAt(customer.bargain, offer, paid).mine))
        .filter((deal) => deal.gain > least && deal.hope >= style.leastHope && isProper(state, deal.offer));
      return bestOf(priced, ({ appeal }) => appeal) ?? [];
    })
    .sort((one, other) => other.appeal - one.appeal);
}

/** What the maker of an offer lacks in cash to make it. */
export function shortOf(state: GameState, offer: Offer): Money {
  return cashPaid(offer) + interestOnMortgaged(state, offer.get.squares) - state.players[offer.from].cash;
}

function isProper(state: GameState, offer: Offer): boolean {
  if (!isBetterTerms(state, offer) || sellsForTooLittle(state, offer)) return false;
  return !couldOffer(state, withCash(offer, cashPaid(offer) - Math.max(shortOf(state, offer), 0)));
}

/** Adds lots to either side of a deal, one at a time, while each makes it more appealing. */
function builtUpon(start: Deal): Deal {
  const { customer } = start;
  const { mind, rival } = customer.bargain;
  const { state, seat } = mind;
  let open = [
    ...lotsOf(state, seat).map((lot) => ({ side: 'give' as const, lot })),
    ...lotsOf(state, rival).map((lot) => ({ side: 'get' as const, lot })),
  ];
  let best = start;
  for (let added = 0; added < MOST_EXTRAS; added++) {
    const base = best;
    const { give, get } = base.offer;
    open = open.filter(({ side, lot }) => {
      if (!isApart(state, lot, give.squares) || !isApart(state, lot, get.squares)) return false;
      const deal = roughly(customer, plus(base.offer, side, lot));
      if (deal.appeal <= base.appeal + LEAST_EXTRA) return false;
      if (deal.appeal > best.appeal) best = deal;
      return true;
    });
    if (best === base) break;
  }
  return best;
}

/** Prices an exchange from one look by the judge, as if money were worth the same at every price. */
function roughly(customer: Customer, exchange: Offer): Deal {
  const quote = quoteFor(customer, exchange);
  const gainAt = (paid: Money): number =>
    quote.gains.mine - (paid - quote.tried) * customer.bargain.slope.mine;
  const deals = pricesFor(customer, quote, exchange).map((paid) =>
    dealAt(customer, quote, exchange, paid, gainAt(paid)),
  );
  const best = bestOf(deals, ({ appeal }) => appeal, 0);
  if (best) return best;
  // It may yet come good with another lot, so it counts by how far it is from a price that would be taken.
  const likeliest = customer.belief.indexOf(Math.max(...customer.belief));
  const gain = gainAt(
    Math.min(quote.prices[likeliest], Math.max(...quote.prices.filter(Number.isFinite))) + quote.doubt,
  );
  return {
    customer,
    quote,
    offer: exchange,
    gain,
    hope: 0,
    appeal: gain > 0 ? -0.01 / (0.1 + gain) : gain - 0.1,
  };
}

function dealAt(customer: Customer, quote: Quote, exchange: Offer, paid: Money, gain: number): Deal {
  const { state, style } = customer.bargain.mind;
  const offer = withCash(exchange, paid);
  const hope = hopeAt(customer, quote, paid);
  const fear = shortOf(state, offer) > 0 ? 2 : style.impatience;
  const appeal = hope < style.leastHope ? 0 : (gain * hope) / (hope + (1 - hope) * fear);
  return { customer, quote, offer, gain, hope, appeal };
}

/** Round prices that both sides can pay, and that improve on any refusal of the same exchange. */
function pricesFor(customer: Customer, quote: Quote, exchange: Offer): Money[] {
  const { state, style } = customer.bargain.mind;
  const { averagePrice } = state.layout;
  const unit = roundUnit(averagePrice);
  const most = budgetFor(customer, exchange);
  let least = interestOnMortgaged(state, exchange.give.squares) - state.players[exchange.to].cash;
  for (const earlier of customer.refused.length > 0 ? rejectedLike(state, exchange) : [])
    least = Math.max(least, cashPaid(earlier) + Math.ceil(LEAST_CONCESSION * averagePrice));
  const fair = quote.tried + (style.rivalsGain - quote.gains.theirs) / customer.bargain.slope.theirs;
  least = Math.max(least, Math.ceil(fair / unit) * unit);
  const debt = debtOf(state, exchange.from);
  const prices = new Set<Money>();
  for (const price of least <= most ? pricesToTry(customer, quote) : []) {
    const round = Number.isInteger(price) ? price : Math.ceil(price / unit) * unit;
    prices.add(Math.min(Math.max(round, least), debt ? 0 : most, most));
  }
  return [...prices];
}

/** Its cash and, for a group in its own turn, what its other loose deeds can raise. */
function budgetFor({ bargain, refused }: Customer, exchange: Offer): Money {
  const { state, seat, style } = bargain.mind;
  const { give, get } = exchange;
  let budget = state.players[seat].cash - interestOnMortgaged(state, get.squares);
  if (
    !style.borrows ||
    state.wait?.to !== 'end' ||
    refused.length > 3 ||
    !completesGroup(state, seat, get, give)
  )
    return budget;
  for (const deed of state.players[seat].deeds)
    if (isSpare(state, seat, deed) && !isAtStake(state, deed, exchange)) budget += mortgageValue(state, deed);
  return budget;
}

function plus({ from, to, give, get }: Offer, side: 'give' | 'get', lot: Lot): Offer {
  return side === 'give'
    ? { from, to, give: adding(give, lot), get }
    : { from, to, give, get: adding(get, lot) };
}

/** Whether a lot is of another group than all of some deeds. */
function isApart({ layout: { groupOf } }: GameState, lot: Lot, deeds: Lot): boolean {
  return deeds.every((deed) => groupOf[deed] !== groupOf[lot[0]]);
}
