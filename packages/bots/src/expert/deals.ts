import {
  groupOf,
  NO_ITEMS,
  type GameState,
  type Items,
  type Offer,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { completesGroup, holdingIn } from '../habits/groups.ts';
import { isWelcome } from '../habits/manners.ts';
import { gainsFrom, priced, type Deal, type Market } from './pricing.ts';

/** The most groups that one side of an offer draws on. A person should take it in at a glance. */
const MOST_LOTS = 2;
const FINE_PASSES = 3;

/** A player's deeds in one group, which change hands together. */
type Lot = readonly SquareIndex[];

/** The player's own offers to this rival that were turned down, and were after any of the same deeds. */
export function refusedBefore({ outlook, seat, rival }: Market, { give, get }: Offer): Offer[] {
  return outlook.state.rejectedOffers.filter(
    (earlier) =>
      earlier.from === seat &&
      earlier.to === rival &&
      (overlap(get, earlier.get) || (get.squares.length === 0 && overlap(give, earlier.give))),
  );
}

/** The exchanges worth a closer look: the best lots to ask for or to sell, each with whatever improves it. */
export function promisingDeals(market: Market): Deal[] {
  const { outlook, seat, rival } = market;
  const { state } = outlook;
  const nothing = { from: seat, to: rival, give: NO_ITEMS, get: NO_ITEMS };
  const asks = lotsOf(state, rival)
    .filter((lot) => lot.length > 1 || holdingIn(state, groupOf(state, lot[0]), seat).length > 0)
    .map((lot) => roughly(market, { ...nothing, get: adding(NO_ITEMS, lot) }))
    .sort(byGain)
    .slice(0, 2)
    .map((deal) => improved(market, deal, 'give'));
  const sales = lotsOf(state, seat)
    .map((lot) => adding(NO_ITEMS, lot))
    .filter((give) => completesGroup(state, rival, give, NO_ITEMS))
    .map((give) => roughly(market, { ...nothing, give }));
  return [...asks, ...sales];
}

/** The exchange as it stands, and with more asked for or thrown in. */
export function variationsOn(market: Market, exchange: Offer): Deal[] {
  const deal = roughly(market, exchange);
  return [deal, improved(market, deal, 'get'), improved(market, deal, 'give')];
}

/** The best of some deals that, priced with care, gains `least` and is on better terms than any turned down. */
export function bestOffer(deals: readonly (readonly [Market, Deal])[], least: number): Offer | null {
  const ranked = deals
    .filter(([, deal]) => deal.isPayable && deal.gain > least)
    .sort(([, one], [, other]) => byGain(one, other));
  for (const [market, deal] of ranked) {
    const refused = refusedBefore(market, deal.offer);
    const { offer, isPayable } = priced(market, deal.offer, refused.length, FINE_PASSES);
    if (!isPayable || !isWelcome(market.outlook.state, offer)) continue;
    const { mine, theirs } = gainsFrom(market, offer);
    const isBetter = refused.every((earlier) => theirs > gainsFrom(market, earlier).theirs + least / 2);
    if (mine > least && isBetter) return offer;
  }
  return null;
}

/** Adds lots to one side of a deal, one at a time, while each makes it payable or better. */
function improved(market: Market, start: Deal, side: 'give' | 'get'): Deal {
  const { state, economy } = market.outlook;
  const groupsIn = ({ give, get }: Offer): number[] =>
    [...give.squares, ...get.squares].map((deed) => state.layout.groupOf[deed]);
  const lots = lotsOf(state, side === 'give' ? market.seat : market.rival);
  const worth = ({ gain, isPayable }: Deal): number => (isPayable || gain < 0 ? gain : gain / 10);
  let best = start;
  for (let added = 0; added < MOST_LOTS; added++) {
    const base = best;
    const taken = groupsIn(base.offer);
    for (const lot of lots) {
      if (taken.includes(state.layout.groupOf[lot[0]])) continue;
      const deal = roughly(market, { ...base.offer, [side]: adding(base.offer[side], lot) });
      if (worth(deal) > Math.max(worth(best), worth(base) + economy.unit / 10)) best = deal;
    }
    if (best === base) break;
  }
  return best;
}

function roughly(market: Market, exchange: Offer): Deal {
  return priced(market, exchange, refusedBefore(market, exchange).length, 1);
}

function lotsOf(state: GameState, seat: Seat): Lot[] {
  const lots: Lot[] = [];
  for (const group of state.layout.groups) {
    const lot = holdingIn(state, group, seat);
    if (lot.length > 0 && lot.every((deed) => state.levels[deed] === 0)) lots.push(lot);
  }
  return lots;
}

function adding({ cash, squares, cards }: Items, lot: Lot): Items {
  return { cash, squares: [...squares, ...lot], cards };
}

function overlap(one: Items, other: Items): boolean {
  return one.squares.some((deed) => other.squares.includes(deed));
}

function byGain(one: Deal, other: Deal): number {
  return other.gain - one.gain;
}
