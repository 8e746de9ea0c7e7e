import {
  atScale,
  JAIL_ROLLS,
  lowestBid,
  type GameState,
  type Items,
  type Money,
  type Seat,
} from '@freehold/engine';
import type { Bot, Move } from '../bot.ts';
import { BACKWARDS, leftAfter, onFirst, useCard } from './choices.ts';
import { following } from './policy.ts';

const BUYING_RESERVE = 50;
const BUILDING_RESERVE = 100;
const RAISES = { least: 10, most: 30 };
const TOP_BID_TO_PRICE = 1.5;
const JAIL_CARD_VALUE = 10;
const LEAST_GAIN = 25;

/** A baseline after intrepidcoder/monopoly: it spends freely, and values trades at list prices. It is not to be tuned. */
export const casual: Bot = following({
  beforeRoll(state, { seat }) {
    if (!state.rules.freeMoves || state.turn.lastRoll.length > 0) return null;
    const isThirdTurn = state.players[seat].jailRolls === JAIL_ROLLS - 1;
    return build(state, seat) ?? liftMortgage(state, seat) ?? (isThirdTurn ? useCard(state, seat) : null);
  },

  beforeEnd: (state, { seat }) => (state.rules.freeMoves ? null : build(state, seat)),

  buys: (state, seat, deed) =>
    leftAfter(state, seat, state.layout.prices[deed]) > atScale(state.layout, BUYING_RESERVE),

  bids(state, { seat, random }, { square, highBid }) {
    const raise = atScale(state.layout, RAISES.least + random(RAISES.most - RAISES.least + 1));
    const amount = Math.max(highBid + raise, lowestBid(state));
    const isTooDear = amount > TOP_BID_TO_PRICE * state.layout.prices[square];
    return isTooDear || leftAfter(state, seat, amount) < atScale(state.layout, BUYING_RESERVE)
      ? null
      : amount;
  },

  raisesMoney: (state, seat) =>
    onFirst(state, seat, 'mortgage', BACKWARDS) ?? onFirst(state, seat, 'sell', BACKWARDS),

  accepts: (state, { give, get }) =>
    valueOf(state, give) - valueOf(state, get) > atScale(state.layout, LEAST_GAIN),
});

/** The lowest street goes up first, so that every street gains a level before any gains another. */
function build(state: GameState, seat: Seat): Move | null {
  return onFirst(state, seat, 'build', (street) =>
    leftAfter(state, seat, state.layout.houseCosts[street]) > atScale(state.layout, BUILDING_RESERVE)
      ? state.levels[street]
      : null,
  );
}

function liftMortgage(state: GameState, seat: Seat): Move | null {
  return onFirst(state, seat, 'unmortgage', (deed) =>
    leftAfter(state, seat, state.layout.prices[deed]) > 0 ? BACKWARDS(deed) : null,
  );
}

function valueOf({ layout, mortgaged }: GameState, { cash, squares, cards }: Items): Money {
  const deeds = squares.reduce((sum, deed) => sum + layout.prices[deed] / (mortgaged[deed] ? 2 : 1), 0);
  return cash + deeds + cards * atScale(layout, JAIL_CARD_VALUE);
}
