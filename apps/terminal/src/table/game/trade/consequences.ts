import type { GameState } from '@freehold/engine';
import { tradeEffects, type TradeSide } from '@freehold/views';
import { nameOf } from '../../seats.ts';
import { line, styled, type Line } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';

const EFFECT_STYLES = { completes: STYLES.good, breaks: STYLES.bad, interest: STYLES.plain };

/** The groups that a trade would make and break for one of its players, and the interest that it would cost them. */
export function drawConsequences(state: GameState, side: TradeSide): Line[] {
  return tradeEffects(state, side).map(({ kind, text }) =>
    line(nameOf(state, side.seat), ' ', styled(text, EFFECT_STYLES[kind])),
  );
}
