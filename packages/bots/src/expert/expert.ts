import type { GameState, Seat } from '@freehold/engine';
import { answering } from '../answers.ts';
import type { Bot } from '../bot.ts';
import { payOrDraw } from '../habits/landings.ts';
import { END, ROLL } from '../moves.ts';
import { develop } from './building.ts';
import { decideBid, decidePurchase } from './buying.ts';
import { buildIfSafe, buyIfSafe } from './cushion.ts';
import { decideJail, decideTransfer, liftMortgage, payDebt } from './money.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import { decideRoute } from './routes.ts';
import { answerOffer, findTrade } from './trading.ts';
import { TUNED } from './tuned.generated.ts';
import type { Tuning } from './tuning.ts';
import { chancesIn } from './value.ts';

/** The strongest level, playing by some numbers. */
export function expertWith(tuning: Tuning): Bot {
  const view = (state: GameState, seat: Seat): Outlook => outlookOf(state, tuning, seat);
  return answering({
    roll: (state, { seat }) =>
      state.players[seat].inJail && state.rules.bail ? decideJail(view(state, seat), seat) : ROLL[seat],
    end(state, context) {
      const { seat } = context;
      const outlook = view(state, seat);
      if (!state.rules.raisingMoney) return buildIfSafe(outlook, seat, tuning.cushions);
      return (
        findTrade(outlook, context) ?? develop(outlook, seat) ?? liftMortgage(outlook, seat) ?? END[seat]
      );
    },
    purchase: (state, { seat }) =>
      state.rules.raisingMoney
        ? decidePurchase(view(state, seat), seat)
        : buyIfSafe(view(state, seat), seat, tuning.cushions),
    route: (state, { seat }) => decideRoute(view(state, seat), seat),
    choice: (state, { seat }) => payOrDraw(state, seat),
    bid: (state, { seat }) => decideBid(view(state, seat), seat),
    debt: (state, { seat }) => payDebt(view(state, seat), seat),
    offer: (state, context) => answerOffer(view(state, context.seat), context),
    transfer: (state, { seat }) => decideTransfer(view(state, seat), seat),
  });
}

/** Values positions rather than list prices, from the board's exact odds. */
export const expert: Bot = expertWith(TUNED);

/**
 * By seat, the chance of winning as `expert` judges it at a glance, in about a microsecond. It goes by cash, deeds and
 * buildings, and not by where the pieces stand or by an open debt. Where nobody can win, every figure is 0.
 */
export function positionValues(state: GameState): number[] {
  const { result, players, rules } = state;
  if (result)
    return players.map((_, seat) => (result.winners.includes(seat) ? 1 / result.winners.length : 0));
  return rules.money ? chancesIn(outlookOf(state, TUNED)) : players.map(() => 0);
}
