import type { GameState } from '@freehold/engine';
import { positionValues } from '../expert/expert.ts';
import { CLASSIC } from './classic.generated.ts';
import { describe, FEATURES } from './features.ts';
import { score } from './network.ts';
import { SIMPLE } from './simple.generated.ts';
import { MOST_PLAYERS } from './standing.ts';

/**
 * By seat, the chance of winning if all play on as `expert` does, where the player whose turn it is has to roll or to end
 * it. Where nobody can win, every figure is 0.
 */
export type Judge = (state: GameState) => number[];

const figures = new Float32Array(MOST_PLAYERS * FEATURES);
const scores = new Float64Array(MOST_PLAYERS);

/** The judge that has these weights: for rules in which money can be raised, and for the others. */
export function judgeWith(classic: readonly number[], simple: readonly number[]): Judge {
  const [raising, plain] = [Float32Array.from(classic), Float32Array.from(simple)];
  return (state) => {
    const { result, rules, players } = state;
    if (result || !rules.money) return positionValues(state);
    const { count, standings } = describe(state, figures);
    score(rules.raisingMoney ? raising : plain, figures, count, scores);
    let [best, total] = [-Infinity, 0];
    for (let place = 0; place < count; place++) best = Math.max(best, scores[place]);
    for (let place = 0; place < count; place++) total += scores[place] = Math.exp(scores[place] - best);
    const chances = players.map(() => 0);
    for (let place = 0; place < count; place++) chances[standings[place].seat] = scores[place] / total;
    return chances;
  };
}

/** The judge that `npm run fit` taught. */
export const judge: Judge = /* @__PURE__ */ judgeWith(CLASSIC, SIMPLE);
