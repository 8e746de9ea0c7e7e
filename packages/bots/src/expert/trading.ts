import { current, type Seat } from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { reasonToTrade } from '../habits/groups.ts';
import { mayApproach, mayHaggle, reversed } from '../habits/manners.ts';
import { counter, plain, propose } from '../moves.ts';
import { bestOffer, promisingDeals, refusedBefore, variationsOn } from './deals.ts';
import { gainsFrom, marketOf, type Deal, type Market } from './pricing.ts';
import type { Outlook } from './value.ts';

/** However often it is pressed, it keeps this share of a trade's joint gain. */
const LEAST_OWN_SHARE = 0.2;

/** Makes the best offer that it can find, to anyone who may be asked. */
export function findTrade(outlook: Outlook, context: BotContext): Move | null {
  const { state, economy, tactics, seats } = outlook;
  const { seat } = context;
  if (!mayHaggle(state, context)) return null;
  const deals: [Market, Deal][] = [];
  for (const rival of seats) {
    if (rival === seat || !mayApproach(state, context, rival) || isResting(outlook, seat, rival)) continue;
    const market = marketOf(outlook, seat, rival);
    for (const deal of promisingDeals(market)) deals.push([market, deal]);
  }
  const offer = bestOffer(deals, tactics.offerGain * economy.unit);
  return offer && propose(offer, reasonToTrade(state, offer));
}

/** Accepts its share of what a trade gains both sides. Otherwise it counters, if some version of the trade would do. */
export function answerOffer(outlook: Outlook, context: BotContext): Move {
  const { state, economy, tactics } = outlook;
  const { seat } = context;
  if (!context.trading) return plain('reject', seat, 'not-trading');
  const exchange = reversed(current(state, 'offer'));
  const market = marketOf(outlook, seat, exchange.to);
  const { mine, theirs } = gainsFrom(market, exchange);
  const refusals = refusedBefore(market, exchange).length;
  const ownShare = Math.max(tactics.ownShare - refusals * tactics.concession, LEAST_OWN_SHARE);
  const least = tactics.acceptGain * economy.unit;
  const isGift = exchange.give.cash === 0 && exchange.give.squares.length === 0 && exchange.give.cards === 0;
  if (isGift ? mine > 0 : mine > least && mine >= ownShare * (mine + theirs))
    return plain('accept', seat, reasonToTrade(state, exchange));
  const hasDeeds = exchange.give.squares.length + exchange.get.squares.length > 0;
  if (hasDeeds && mayHaggle(state, context)) {
    const deals = variationsOn(market, exchange).map((deal) => [market, deal] as const);
    const answer = bestOffer(deals, Math.max(least, mine));
    if (answer) return counter(answer, 'asks-more');
  }
  return plain('reject', seat, mine > 0 ? 'helps-rival-more' : 'gives-too-much');
}

/** The more often a rival has said no since a deed last moved, the longer it leaves them in peace. */
function isResting({ state }: Outlook, seat: Seat, rival: Seat): boolean {
  let refusals = 0;
  for (const { from, to } of state.rejectedOffers) if (from === seat && to === rival) refusals++;
  return refusals > 1 && state.round % Math.min(refusals, 10) !== 0;
}
