import { canRaise, current, type SquareIndex } from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { couldRaiseOn } from '../habits/raising.ts';
import { onSquare, plain } from '../moves.ts';
import { cover, manage, raisingOn, withDebtsCharged } from './imagine.ts';
import { bestOf, valueOf, type Mind } from './mind.ts';
import { findTrade } from './trading.ts';

/** Trades its way out of a debt if it can. Otherwise it tries each first step, with the rest by rule of thumb. */
export function payDebt(mind: Mind, context: BotContext): Move {
  const { state, seat } = mind;
  const trade = findTrade(mind, context);
  if (trade) return trade;
  if (canRaise(state, seat) < current(state, 'debt').amount) return plain('bankrupt', seat, 'cannot-pay');
  const open = state.players[seat].deeds.filter((deed) => couldRaiseOn(state, seat, deed));
  const valueAfter = (deed: SquareIndex): number => {
    const position = withDebtsCharged(state);
    manage(position, raisingOn(state, deed), deed);
    return valueOf(mind, cover(position, seat));
  };
  const deed = bestOf(open, valueAfter) ?? open[0];
  return onSquare(raisingOn(state, deed), seat, deed, 'least-loss');
}
