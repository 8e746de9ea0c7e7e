import type { GameState } from '@freehold/engine';
import type { Bot } from '../bot.ts';
import { END, ROLL, vote } from '../moves.ts';
import { develop } from './building.ts';
import { decideBid, decidePurchase } from './buying.ts';
import { buildIfSafe, buyIfSafe } from './cushion.ts';
import { decideJail, decideTransfer, liftMortgage, payDebt } from './money.ts';
import { outlookOf } from './outlook.ts';
import { answerOffer, findTrade } from './trading.ts';
import { TUNED } from './tuned.generated.ts';
import type { Tuning } from './tuning.ts';
import { chancesIn } from './value.ts';

/** The strongest level, playing by some numbers. */
export function expertWith(tuning: Tuning): Bot {
  return (state, context) => {
    const { seat } = context;
    const wait = state.wait?.to;
    if (wait === 'vote') return vote(context);
    if (wait === 'roll' && !(state.players[seat].inJail && state.rules.bail)) return ROLL[seat];
    const outlook = outlookOf(state, tuning, seat);
    if (!state.rules.raisingMoney)
      return (wait === 'purchase' ? buyIfSafe : buildIfSafe)(outlook, seat, tuning.cushions);
    switch (wait) {
      case 'roll':
        return decideJail(outlook, seat);
      case 'purchase':
        return decidePurchase(outlook, seat);
      case 'bid':
        return decideBid(outlook, seat);
      case 'debt':
        return payDebt(outlook, seat);
      case 'offer':
        return answerOffer(outlook, context);
      case 'transfer':
        return decideTransfer(outlook, seat);
      default:
        return (
          findTrade(outlook, context) ?? develop(outlook, seat) ?? liftMortgage(outlook, seat) ?? END[seat]
        );
    }
  };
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
