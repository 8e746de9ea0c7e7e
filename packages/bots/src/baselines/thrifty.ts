import {
  atScale,
  lowestBid,
  reversed,
  rivalsOf,
  unmortgageCost,
  type GameState,
  type Money,
  type Offer,
  type Seat,
} from '@freehold/engine';
import type { Bot, BotContext, Move } from '../bot.ts';
import { propose } from '../moves.ts';
import { items, mayPropose, missingDeeds, rejectedThisTurn } from './bargaining.ts';
import { leftAfter, onFirst, useCard } from './choices.ts';
import { following } from './policy.ts';

const RESERVE = 200;
const RAISE = 10;
const WIDEST_PRICE_GAP = 200;

/** A baseline after gamescomputersplay/monopoly: it keeps a reserve, and makes only even swaps. It is not to be tuned. */
export const thrifty: Bot = following({
  beforeRoll(state, context) {
    const { seat } = context;
    const building = state.rules.freeMoves ? build(state, seat) : null;
    return offerSwap(state, context) ?? liftMortgage(state, seat) ?? building ?? useCard(state, seat);
  },

  beforeEnd: (state, { seat }) => (state.rules.freeMoves ? null : build(state, seat)),

  buys: (state, seat, deed) => affords(state, seat, state.layout.prices[deed]),

  bids(state, { seat }, { square, highBid }) {
    const amount = Math.max(highBid + atScale(state.layout, RAISE), lowestBid(state));
    return amount <= state.layout.prices[square] && affords(state, seat, amount) ? amount : null;
  },

  raisesMoney: (state, seat) =>
    onFirst(state, seat, 'sell', (street) => state.layout.houseCosts[street]) ??
    onFirst(state, seat, 'mortgage', (deed) => state.layout.prices[deed]),

  accepts: (state, offer) =>
    swapsWith(state, offer.to, offer.from).some((swap) => isSameTrade(swap, reversed(offer))),
});

function affords(state: GameState, seat: Seat, sum: Money): boolean {
  return leftAfter(state, seat, sum) >= atScale(state.layout, RESERVE);
}

function liftMortgage(state: GameState, seat: Seat): Move | null {
  return onFirst(state, seat, 'unmortgage', (deed) =>
    affords(state, seat, unmortgageCost(state, deed)) ? deed : null,
  );
}

function build(state: GameState, seat: Seat): Move | null {
  const { houseCosts } = state.layout;
  return onFirst(state, seat, 'build', (street) =>
    affords(state, seat, houseCosts[street]) ? houseCosts[street] : null,
  );
}

function offerSwap(state: GameState, context: BotContext): Move | null {
  if (!state.rules.trading) return null;
  for (const partner of rivalsOf(state, context.seat)) {
    for (const swap of swapsWith(state, context.seat, partner)) {
      const wasRejected = rejectedThisTurn(state).some((earlier) => isSameTrade(earlier, swap));
      if (!wasRejected && mayPropose(state, context, swap)) return propose(swap, 'both-complete');
    }
  }
  return null;
}

/** The swaps that complete a group for each side, at a fair price that the player can afford. */
function swapsWith(state: GameState, seat: Seat, partner: Seat): Offer[] {
  const { groups, prices } = state.layout;
  const swaps: Offer[] = [];
  for (const wanted of missingDeeds(state, groups, partner, seat)) {
    for (const spare of missingDeeds(state, groups, seat, partner)) {
      if (spare.group.squares.length === 2 && wanted.group.squares.length === 2) continue;
      const gap = prices[wanted.square] - prices[spare.square];
      if (
        Math.abs(gap) >
        Math.min(atScale(state.layout, WIDEST_PRICE_GAP), prices[wanted.square], prices[spare.square])
      )
        continue;
      if (gap > 0 && !affords(state, seat, gap)) continue;
      const give = items(Math.max(gap, 0), spare.square);
      swaps.push({ from: seat, to: partner, give, get: items(Math.max(-gap, 0), wanted.square) });
    }
  }
  return swaps;
}

function isSameTrade(one: Offer, other: Offer): boolean {
  const terms = ({ from, to, give, get }: Offer): string =>
    [from, to, give.squares, get.squares, give.cash - get.cash, give.cards, get.cards].join(' ');
  return terms(one) === terms(other);
}
