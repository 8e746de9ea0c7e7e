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
      decide({ state, seat: context.seat, judge, style }, context);
  return answering({
    end: searching((mind, context) => findTrade(mind, context) ?? decideManaging(mind)),
    purchase: searching(decidePurchase),
    bid: searching(decideBid),
    debt: searching(payDebt),
    offer: searching(answerOffer),
    roll: expert,
    route: expert,
    choice: expert,
    transfer: expert,
  });
}

/** Searches over trades, bids, building and ways to raise money, and lets the learned judge choose. */
export const master: Bot = /* @__PURE__ */ masterWith(learned);
