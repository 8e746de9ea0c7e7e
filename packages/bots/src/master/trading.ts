import { current, debtOf, reversed, rivalsOf, type GameState, type Seat } from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { mortgageFor } from '../expert/money.ts';
import { isAtStake } from '../expert/pricing.ts';
import { reasonToTrade } from '../habits/groups.ts';
import { cashPaid, mayApproach, mayHaggle, sellsForTooLittle } from '../habits/manners.ts';
import { counter, plain, propose } from '../moves.ts';
import { bargainOf, gainByGifts, gainsAt } from './bargain.ts';
import { customerOf } from './customers.ts';
import { dealsWith, finalists, shortOf, variationsOn, type Deal } from './deals.ts';
import { glanceAt, type Mind } from './mind.ts';

/** It rests a round longer between offers to a rival for each so many refusals that stand, and in a long game. */
const REFUSALS_A_REST = 4;
const ROUNDS_A_REST = 30;
const LONGEST_REST = 12;

/** Makes the best offer that it can find, to anyone who may be asked, or mortgages a deed to pay for it. */
export function findTrade(mind: Mind, context: BotContext): Move | null {
  const { state, seat, style } = mind;
  if (!mayHaggle(state, context)) return null;
  const deals = rivalsOf(state, seat)
    .filter((rival) => mayApproach(state, context, rival) && isTimeToAsk(state, seat, rival))
    .flatMap((rival) => dealsWith(customerOf(bargainOf(mind, rival))));
  const offer = soundest(deals, style.offerGain)?.offer;
  if (!offer) return null;
  const short = shortOf(state, offer);
  if (short <= 0) return propose(offer, reasonToTrade(state, offer));
  return mortgageFor(
    glanceAt(state, seat),
    seat,
    short,
    (deed) => isAtStake(state, deed, offer),
    'funds-trade',
  );
}

/** Accepts its share of what a trade gains both sides, unless a counter promises more. */
export function answerOffer(mind: Mind, context: BotContext): Move {
  const { state, seat, style } = mind;
  const open = current(state, 'offer');
  const exchange = reversed(open);
  const bargain = bargainOf(mind, open.from);
  const { mine, theirs } = gainsAt(bargain, exchange, cashPaid(exchange));
  const { give } = exchange;
  if (give.squares.length === 0 && give.cards === 0 && cashPaid(exchange) <= 0 && mine > 0)
    return plain('accept', seat, reasonToTrade(state, exchange));
  const isGood =
    mine > Math.max(style.acceptGain, style.ownShare * (mine + theirs)) &&
    !sellsForTooLittle(state, exchange) &&
    mine > style.acceptGain + gainByGifts(bargain);
  if (give.squares.length + exchange.get.squares.length > 0 && mayHaggle(state, context)) {
    const deal = soundest(
      variationsOn(customerOf(bargain, open), exchange),
      Math.max(style.acceptGain, mine),
    );
    if (
      deal &&
      (!isGood || deal.hope * deal.gain + (1 - deal.hope) * style.fallback * mine > mine + style.acceptGain)
    )
      return counter(deal.offer, 'asks-more');
  }
  if (isGood) return plain('accept', seat, reasonToTrade(state, exchange));
  return plain('reject', seat, mine > 0 ? 'helps-rival-more' : 'gives-too-much');
}

function soundest(deals: readonly Deal[], least: number): Deal | undefined {
  return finalists(deals, least).find(({ customer, gain }) => gain > least + gainByGifts(customer.bargain));
}

/** The rounds go by the rival's seat, so that several masters do not take turns at the same player. A debt cannot wait. */
function isTimeToAsk(state: GameState, seat: Seat, rival: Seat): boolean {
  if (debtOf(state, seat)) return true;
  let refusals = 0;
  for (const { from, to } of state.standingRefusals) if (from === seat && to === rival) refusals++;
  const rest = 1 + Math.floor(refusals / REFUSALS_A_REST) + Math.floor(state.round / ROUNDS_A_REST);
  return (state.round + rival) % Math.min(rest, LONGEST_REST) === 0;
}
