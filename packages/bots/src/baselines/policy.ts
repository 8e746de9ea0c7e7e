import {
  canRaise,
  current,
  lowestBid,
  type Auction,
  type GameState,
  type Money,
  type Offer,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { answering } from '../answers.ts';
import type { Bot, BotContext, Move } from '../bot.ts';
import { bestRoute, worthOfRoute } from '../habits/landings.ts';
import { bid, END, plain, ROLL } from '../moves.ts';

/** The choices in which the baselines differ. Each is asked only of the awaited player. */
export interface Policy {
  /** What it does before a roll, if anything. */
  beforeRoll(state: GameState, context: BotContext): Move | null;
  /** What it does before ending its turn, if anything. */
  beforeEnd(state: GameState, context: BotContext): Move | null;
  /** Whether it buys a deed that it has the cash for. */
  buys(state: GameState, seat: Seat, deed: SquareIndex): boolean;
  /** Its bid for a deed, or `null` to pass. */
  bids(state: GameState, context: BotContext, auction: Auction): Money | null;
  /** The next sale or mortgage towards a debt that it can raise. */
  raisesMoney(state: GameState, seat: Seat): Move | null;
  accepts(state: GameState, offer: Offer): boolean;
}

/** The computer player that follows a policy. Where that is silent it declines, passes, rejects, keeps, pays and rolls. */
export function following(policy: Policy): Bot {
  return answering({
    roll: (state, context) => policy.beforeRoll(state, context) ?? ROLL[context.seat],
    end: (state, context) => policy.beforeEnd(state, context) ?? END[context.seat],
    purchase(state, { seat }) {
      const { at, cash } = state.players[seat];
      const buys = cash >= state.layout.prices[at] && policy.buys(state, seat, at);
      return plain(buys ? 'buy' : 'decline', seat, 'by-habit');
    },
    route: (state, { seat }) =>
      bestRoute(
        state,
        seat,
        (route) => worthOfRoute(state, seat, route) + (route.meets === 'sale' ? route.amount : 0),
        'by-habit',
      ),
    choice: (_, { seat }) => plain('pay', seat, 'by-habit'),
    bid: (state, context) => answerAuction(state, context, policy),
    debt(state, { seat }) {
      const inReach = canRaise(state, seat) >= current(state, 'debt').amount;
      return (inReach ? policy.raisesMoney(state, seat) : null) ?? plain('bankrupt', seat, 'cannot-pay');
    },
    offer: (state, { seat }) =>
      plain(policy.accepts(state, current(state, 'offer')) ? 'accept' : 'reject', seat, 'by-habit'),
    transfer: (_, { seat }) => plain('keep', seat, 'by-habit'),
  });
}

function answerAuction(state: GameState, context: BotContext, policy: Policy): Move {
  const { seat } = context;
  const auction = current(state, 'auction');
  const amount = auction.building ? null : policy.bids(state, context, auction);
  const isLegal = amount !== null && amount >= lowestBid(state) && amount <= state.players[seat].cash;
  return isLegal ? bid(seat, amount, 'by-habit') : plain('pass', seat, 'by-habit');
}
