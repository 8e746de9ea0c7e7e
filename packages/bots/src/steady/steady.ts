import type { GameState, Seat } from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { leaveJail } from '../habits/jail.ts';
import { raiseDebt } from '../habits/raising.ts';
import { END, plain, ROLL, vote } from '../moves.ts';
import { decideBid, decidePurchase, lossByRule } from './buying.ts';
import { manage } from './managing.ts';
import { dearestRent, spareCash } from './reserve.ts';
import { NOVICE, STEADY, type Temperament } from './temperament.ts';
import { answerOffer, findTrade } from './trading.ts';

/** Plays by rules of thumb: keeps a reserve, builds towards three houses, and trades to complete groups. */
export function steady(state: GameState, context: BotContext): Move {
  return byRuleOfThumb(state, context, STEADY);
}

/** Plays by the same rules of thumb as `steady`, but hoards cash, misses chances and makes little of groups. */
export function novice(state: GameState, context: BotContext): Move {
  return byRuleOfThumb(state, context, NOVICE);
}

function byRuleOfThumb(state: GameState, context: BotContext, temperament: Temperament): Move {
  const { seat } = context;
  switch (state.wait?.to) {
    case 'roll':
      return state.players[seat].inJail && state.rules.bail
        ? decideJail(state, seat, temperament)
        : ROLL[seat];
    case 'end':
      return manage(state, context, temperament) ?? findTrade(state, context, temperament) ?? END[seat];
    case 'purchase':
      return decidePurchase(state, context, temperament);
    case 'bid':
      return decideBid(state, seat, temperament);
    case 'debt':
      return raiseDebt(state, seat, lossByRule);
    case 'offer':
      return answerOffer(state, context, temperament);
    case 'transfer':
      return plain('keep', seat, 'keeps-reserve');
    default:
      return vote(context);
  }
}

/** A cautious player stays in once a rival has built. */
function decideJail(state: GameState, seat: Seat, temperament: Temperament): Move {
  if (temperament.caution > 0 && state.rules.rentInJail && dearestRent(state, seat) > 0)
    return plain('roll', seat, 'safer-in-jail');
  return leaveJail(state, seat, spareCash(state, seat, temperament), 'safe-to-leave');
}
