import {
  atScale,
  deedsHeldIn,
  groupOf,
  levelAbove,
  lowestBid,
  takesBuildings,
  unmortgageCost,
  type GameState,
  type Money,
  type Seat,
  type SquareIndex,
  type Street,
} from '@freehold/engine';
import type { Bot, BotContext, Move } from '../bot.ts';
import { plain } from '../moves.ts';
import { leftAfter, onFirst, useCard } from './choices.ts';
import { acceptsDeal, offerDeal, RESERVE } from './dealer-trades.ts';
import { following } from './policy.ts';

/** A baseline after the GNOME simulator's background agent: it builds with no reserve. It is not to be tuned. */
export const dealer: Bot = following({
  beforeRoll: (state, context) =>
    state.rules.freeMoves ? (manage(state, context) ?? leaveJail(state, context.seat)) : null,

  beforeEnd: manage,

  buys: (state, seat, deed) =>
    leftAfter(state, seat, state.layout.prices[deed]) >= atScale(state.layout, RESERVE) ||
    makesWholeGroup(state, seat, deed),

  bids(state, { seat }, { square, highBid }) {
    const price = state.layout.prices[square];
    if (highBid < price && lowestBid(state) <= price) {
      return Math.max(Math.ceil((highBid + price) / 2), lowestBid(state));
    }
    return makesWholeGroup(state, seat, square)
      ? highBid + Math.floor(leftAfter(state, seat, highBid) / 4)
      : null;
  },

  raisesMoney: (state, seat) =>
    onFirst(state, seat, 'mortgage', (deed) => state.layout.prices[deed]) ??
    onFirst(state, seat, 'sell', (street) => state.layout.houseCosts[street]),

  accepts: acceptsDeal,
});

function manage(state: GameState, context: BotContext): Move | null {
  const { seat } = context;
  return (
    onFirst(state, seat, 'build', (street) => housePriceLessGain(state, street)) ??
    onFirst(state, seat, 'unmortgage', (deed) =>
      leftAfter(state, seat, unmortgageCost(state, deed)) >= atScale(state.layout, RESERVE) ? deed : null,
    ) ??
    offerDeal(state, context)
  );
}

function housePriceLessGain({ board, levels, rules }: GameState, square: SquareIndex): Money | null {
  const level = levels[square];
  if (!takesBuildings(board.squares[square]) || level >= rules.topLevel) return null;
  const { rents, houseCost } = board.squares[square] as Street;
  const rentNow = level === 0 && rules.wholeGroups ? 2 * rents[0] : rents[level];
  return houseCost - (rents[levelAbove(rules, level)] - rentNow);
}

function leaveJail(state: GameState, seat: Seat): Move | null {
  const { inJail, cash } = state.players[seat];
  if (!inJail || cash < atScale(state.layout, RESERVE)) return null;
  return useCard(state, seat) ?? (cash >= state.rules.jailFine ? plain('pay-fine', seat, 'by-habit') : null);
}

function makesWholeGroup(state: GameState, seat: Seat, deed: SquareIndex): boolean {
  const group = groupOf(state, deed);
  return group.kind === 'street' && deedsHeldIn(state, group, seat) === group.squares.length - 1;
}
