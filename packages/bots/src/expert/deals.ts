import { NO_ITEMS, type Money, type Offer } from '@freehold/engine';
import { completesGroup } from '../habits/groups.ts';
import { adding, hasStake, lotsOf, type Lot } from '../habits/lots.ts';
import { isBetterTerms, refusedLike } from '../habits/manners.ts';
import { gainsFrom, gainWithout, type Market } from './market.ts';
import { priced, type Deal } from './pricing.ts';

/** The most lots that are added to one side of an offer. A person should take it in at a glance. */
const MOST_EXTRAS = 2;
/** What a lot must add to a deal, in average prices, to be worth making it longer. */
const LEAST_EXTRA = 0.1;
const LEADS_FOLLOWED = 2;
const FINE_PASSES = 4;

/** The exchanges worth a closer look: each lot that it could ask for or sell, and the best of them built upon. */
export function promisingDeals(market: Market): Deal[] {
  const { outlook, seat, rival } = market;
  const { state } = outlook;
  const [mine, theirs] = [lotsOf(state, seat), lotsOf(state, rival)];
  const roughly = (give: Lot, get: Lot): Deal =>
    priced(market, { from: seat, to: rival, give: adding(NO_ITEMS, give), get: adding(NO_ITEMS, get) }, 1);
  const completes = ({ offer }: Deal): boolean => completesGroup(state, seat, offer.get, offer.give);
  const wantedByRival = mine.filter((lot) => hasStake(state, rival, lot));
  const asks = theirs.map((lot) => roughly([], lot)).sort((one, other) => other.gain - one.gain);
  const sales = wantedByRival.map((lot) => roughly(lot, []));
  const bargains = asks.filter(({ gain }) => gain > 0).map(({ offer }) => offer.get.squares);
  const completions = asks.filter(completes).slice(0, LEADS_FOLLOWED);
  const leads = completions.length > 0 ? completions : asks.slice(0, 1);
  const packages = leads.map((lead) => {
    const paid = improved(lead, 'give', completes(lead) ? mine : wantedByRival);
    return improved(paid, 'get', bargains);
  });
  return [...packages, ...asks, ...sales];
}

/** The exchange as it stands, and with more asked for or thrown in. */
export function variationsOn(market: Market, exchange: Offer): Deal[] {
  const { outlook, seat, rival } = market;
  const deal = priced(market, exchange, 1);
  return [
    deal,
    improved(deal, 'get', lotsOf(outlook.state, rival)),
    improved(deal, 'give', lotsOf(outlook.state, seat)),
  ];
}

/** The most appealing of some deals that, priced with care, gains `least` and improves on any like it turned down. */
export function bestOffer(deals: readonly Deal[], least: Money): Offer | null {
  const ranked = deals
    .filter(({ isPayable, appeal }) => isPayable && appeal > least)
    .sort((one, other) => other.appeal - one.appeal);
  for (const { market, offer: exchange } of new Set(ranked)) {
    const { offer, isPayable } = priced(market, exchange, FINE_PASSES);
    if (!isPayable || !isBetterTerms(market.outlook.state, offer)) continue;
    const { mine, theirs } = gainsFrom(market, offer);
    const step = LEAST_EXTRA * market.outlook.economy.unit;
    const improves = (earlier: Offer): boolean => theirs > gainsFrom(market, earlier).theirs + step;
    const isWanted = mine > least && refusedLike(market.standing, offer).slice(-2).every(improves);
    if (isWanted && mine > least + gainWithout(market, offer)) return offer;
  }
  return null;
}

/**
 * Adds lots to one side of a deal, one at a time, while each makes it more appealing. People are wary of mortgaged
 * deeds, so a first offer has them only where they matter to whoever gets them.
 */
function improved(start: Deal, side: 'give' | 'get', lots: readonly Lot[]): Deal {
  const { market } = start;
  const { state, economy } = market.outlook;
  const { groupOf } = state.layout;
  const receiver = side === 'give' ? market.rival : market.seat;
  const isFirst = refusedLike(market.standing, start.offer).length === 0;
  let open = lots.filter(
    (lot) => !(isFirst && lot.some((deed) => state.mortgaged[deed]) && !hasStake(state, receiver, lot)),
  );
  let best = start;
  for (let added = 0; added < MOST_EXTRAS; added++) {
    const base = best;
    const { from, to, give, get } = base.offer;
    const inDeal = [...give.squares, ...get.squares].map((deed) => groupOf[deed]);
    const bar = base.appeal + LEAST_EXTRA * economy.unit * (base.gain > 0 ? base.appeal / base.gain : 1);
    open = open.filter((lot) => {
      if (inDeal.includes(groupOf[lot[0]])) return false;
      const exchange =
        side === 'give'
          ? { from, to, give: adding(give, lot), get }
          : { from, to, give, get: adding(get, lot) };
      const deal = priced(market, exchange, 1);
      if (deal.appeal > Math.max(best.appeal, bar)) best = deal;
      return deal.appeal > bar || !base.isPayable;
    });
    if (best === base) break;
  }
  return best;
}
