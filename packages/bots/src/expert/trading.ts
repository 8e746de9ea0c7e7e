import {
  couldOffer,
  current,
  interestOnMortgaged,
  NOBODY,
  reversed,
  type GameState,
  type Seat,
} from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { reasonToTrade } from '../habits/groups.ts';
import { cashPaid, mayApproach, mayHaggle, rejectedLike, refusedLike } from '../habits/manners.ts';
import { counter, plain, propose } from '../moves.ts';
import { bestOffer, promisingDeals, variationsOn } from './deals.ts';
import { unsoldShare } from './exposure.ts';
import { gainWithout, gainsFrom, marketOf } from './market.ts';
import { mortgageFor } from './money.ts';
import type { Outlook } from './outlook.ts';
import { isAtStake, type Deal } from './pricing.ts';

/** However often it is pressed, it keeps this share of a trade's joint gain. */
const LEAST_OWN_SHARE = 0.1;
/** The fewest and the most rounds between looks for a trade that is not urgent. */
const SHORTEST_REST = 3;
const LONGEST_REST = 15;
/** The share of the deeds unsold above which the game is young. */
const EARLY = 0.3;

/** Makes the best offer that it can find, to anyone who may be asked, or mortgages a deed to pay for it. */
export function findTrade(outlook: Outlook, context: BotContext): Move | null {
  const { state, economy, tactics, seats } = outlook;
  const { seat } = context;
  if (!mayHaggle(state, context)) return null;
  const deals: Deal[] = [];
  for (const rival of seats) {
    if (rival !== seat && mayApproach(state, context, rival) && isTimeToAsk(outlook, seat, rival))
      deals.push(...promisingDeals(marketOf(outlook, seat, rival)));
  }
  const offer = bestOffer(deals, tactics.offerGain * economy.unit);
  if (!offer) return null;
  const short = cashPaid(offer) + interestOnMortgaged(state, offer.get.squares) - state.players[seat].cash;
  if (short > 0)
    return mortgageFor(outlook, seat, short, (deed) => isAtStake(state, deed, offer), 'funds-trade');
  return couldOffer(state, offer) ? null : propose(offer, reasonToTrade(state, offer));
}

/** Accepts its share of what a trade gains both sides. Otherwise it counters, if some version of the trade would do. */
export function answerOffer(outlook: Outlook, context: BotContext): Move {
  const { state, economy, tactics } = outlook;
  const { seat } = context;
  const open = current(state, 'offer');
  const exchange = reversed(open);
  const market = marketOf(outlook, seat, exchange.to);
  const { mine, theirs } = gainsFrom(market, exchange);
  const standoffs = Math.max(refusedLike(market.standing, exchange).length, rejectedLike(state, open).length);
  const ownShare = Math.max(tactics.ownShare - standoffs * tactics.concession, LEAST_OWN_SHARE);
  const least = tactics.acceptGain * economy.unit;
  const costsNothing =
    exchange.give.squares.length === 0 && exchange.give.cards === 0 && cashPaid(exchange) <= 0;
  const isWanted = costsNothing ? mine > 0 : mine > least && mine >= ownShare * (mine + theirs);
  if (isWanted && mine > (costsNothing ? 0 : least) + gainWithout(market, exchange))
    return plain('accept', seat, reasonToTrade(state, exchange));
  const hasDeeds = exchange.give.squares.length + exchange.get.squares.length > 0;
  if (hasDeeds && mayHaggle(state, context)) {
    const answer = bestOffer(variationsOn(market, exchange), Math.max(least, mine));
    if (answer && !couldOffer(state, answer)) return counter(answer, 'asks-more');
  }
  return plain('reject', seat, mine > 0 ? 'helps-rival-more' : 'gives-too-much');
}

/**
 * At a table that trades, it looks in every round while deeds are being sold or a group is to be had. Otherwise it
 * looks now and then, and the more often a rival has said no since a deed last moved, the longer it leaves them in peace.
 * The rounds go by the rival's seat, so that several experts do not take turns at the same player.
 */
function isTimeToAsk(outlook: Outlook, seat: Seat, rival: Seat): boolean {
  const { state } = outlook;
  let refusals = 0;
  for (const { from, to } of state.rejectedOffers) if (from === seat && to === rival) refusals++;
  if ((state.round + rival) % Math.min(SHORTEST_REST + refusals, LONGEST_REST) === 0) return true;
  return (
    refusals < 2 && tableTrades(state) && (unsoldShare(outlook) > EARLY || sharesGroup(state, seat, rival))
  );
}

/** Whether any deed has moved a second time. In the first rounds it is too soon to tell. */
function tableTrades({ round, deedMoves, players }: GameState): boolean {
  return round <= SHORTEST_REST || deedMoves > players.reduce((sold, { deeds }) => sold + deeds.length, 0);
}

/** Whether two players hold all of some colour group between them. */
export function sharesGroup({ layout, owners, groupOwners }: GameState, one: Seat, other: Seat): boolean {
  return layout.streetGroups.some(
    ({ index, squares }) =>
      groupOwners[index] === NOBODY &&
      squares.every((street) => owners[street] === one || owners[street] === other),
  );
}
