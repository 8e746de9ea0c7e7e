import { answering } from '../answers.ts';
import type { Bot, BotContext, Move } from '../bot.ts';
import { expert } from '../expert/expert.ts';
import { judge as learned, type Judge } from '../judge/judge.ts';
import { decideBid, decidePurchase } from './buying.ts';
import { payDebt } from './debts.ts';
import { decideManaging } from './managing.ts';
import type { Mind } from './mind.ts';
import { STYLE, type Style } from './style.ts';
import { answerOffer, findTrade } from './trading.ts';

/** The strongest level, thinking by some judge and bargaining by some numbers. */
export function masterWith(judge: Judge, style: Style = STYLE): Bot {
  const searching =
    (decide: (mind: Mind, context: BotContext) => Move): Bot =>
    (state, context) =>
      decide({ state, seat: context.seat, judge: judgeAt(state), style }, context);
  const judgeAt = (state: GameState): Judge => {
    const moved = state.deedMoves - state.players.reduce((sold, { deeds }) => sold + deeds.length, 0);
    const w = Math.min(
      Math.max((state.round - (x.from ?? 1e9) - (x.per ?? 3) * moved) / (x.span ?? 10), 0),
      x.top ?? 1,
    );
    if (w === 0) return judge;
    if (w === 1) return (p) => judge(p, false);
    return (p) => {
      const a = judge(p),
        b = judge(p, false);
      return a.map((c, s) => c * (1 - w) + w * b[s]);
    };
  };
  const { x } = style;
  return answering({
    end: searching(
      (mind, context) =>
        (x.eTrade ? null : findTrade(mind, context)) ??
        (x.eManage ? expert(mind.state, { ...context, trading: !!x.eTrade }) : decideManaging(mind)),
    ),
    purchase: x.eBuy ? expert : searching(decidePurchase),
    bid: x.eBid ? expert : searching(decideBid),
    debt: x.eDebt ? expert : searching(payDebt),
    offer: x.eTrade ? expert : searching(answerOffer),
    roll: expert,
    route: expert,
    choice: expert,
    transfer: expert,
  });
}

/** Searches over trades, bids, building and ways to raise money, and lets the learned judge choose. */
export const master: Bot = /* @__PURE__ */ masterWith(learned);
