import type { GameState } from '@freehold/engine';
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

/** This near a round limit the judge overrates a new group, which has no time left to pay. */
const LAST_ROUNDS = 2;

/** The strongest level, thinking by some judge and bargaining by some numbers. */
export function masterWith(judge: Judge, style: Style = STYLE): Bot {
  const searching =
    (decide: (mind: Mind, context: BotContext) => Move): Bot =>
    (state, context) =>
      decide({ state, seat: context.seat, judge, style }, context);
  const bot = answering({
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
  return (state, context) => (isClosing(state) ? expert : bot)(state, context);
}

function isClosing({ rules, round }: GameState): boolean {
  return rules.maxRounds !== null && rules.maxRounds - round < LAST_ROUNDS;
}

/** Searches over trades, bids, building and ways to raise money, and lets the learned judge choose. */
export const master: Bot = /* @__PURE__ */ masterWith(learned);
