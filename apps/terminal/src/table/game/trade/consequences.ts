import type { GameState } from '@freehold/engine';
import { tradeEffects, type TradeSide } from '@freehold/views';
import { styled, type Line } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { drawPhrase } from '../../phrase.ts';

const EFFECT_STYLES = { completes: STYLES.good, breaks: STYLES.bad, interest: STYLES.plain };

/** The groups that a trade would make and break for one of its players, and the interest that it would cost them. */
export function drawConsequences(state: GameState, side: TradeSide): Line[] {
  return tradeEffects(state, side).map(({ kind, phrase }) => styled(drawPhrase(phrase), EFFECT_STYLES[kind]));
}
