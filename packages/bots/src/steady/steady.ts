import type { GameState, Seat } from '@freehold/engine';
import { answering } from '../answers.ts';
import type { Bot, Move } from '../bot.ts';
import { leaveJail } from '../habits/jail.ts';
import { payOrDraw } from '../habits/landings.ts';
import { raiseDebt } from '../habits/raising.ts';
import { END, plain, ROLL } from '../moves.ts';
import { decideBid, decidePurchase, lossByRule } from './buying.ts';
import { manage } from './managing.ts';
import { dearestRent, spareCash } from './reserve.ts';
import { decideRoute } from './routes.ts';
import { NOVICE, STEADY, type Temperament } from './temperament.ts';
import { answerOffer, findTrade } from './trading.ts';

/** Plays by rules of thumb: keeps a reserve, builds towards three houses, and trades to complete groups. */
export const steady: Bot = byRuleOfThumb(STEADY);

/** Plays by the same rules of thumb as `steady`, but hoards cash, misses chances and makes little of groups. */
export const novice: Bot = byRuleOfThumb(NOVICE);

function byRuleOfThumb(temperament: Temperament): Bot {
  return answering({
    roll: (state, { seat }) =>
      state.players[seat].inJail && state.rules.bail ? decideJail(state, seat, temperament) : ROLL[seat],
    end: (state, context) =>
      manage(state, context, temperament) ?? findTrade(state, context, temperament) ?? END[context.seat],
    purchase: (state, context) => decidePurchase(state, context, temperament),
    route: (state, { seat }) => decideRoute(state, seat, temperament),
    choice: (state, { seat }) => payOrDraw(state, seat),
    bid: (state, { seat }) => decideBid(state, seat, temperament),
    debt: (state, { seat }) => raiseDebt(state, seat, lossByRule),
    offer: (state, context) => answerOffer(state, context, temperament),
    transfer: (_, { seat }) => plain('keep', seat, 'keeps-reserve'),
  });
}

/** A cautious player stays in once a rival has built. */
function decideJail(state: GameState, seat: Seat, temperament: Temperament): Move {
  if (temperament.caution > 0 && state.rules.rentInJail && dearestRent(state, seat, 0) > 0)
    return plain('roll', seat, 'safer-in-jail');
  return leaveJail(state, seat, spareCash(state, seat, temperament), 'safe-to-leave');
}
