import type { GameState } from '@freehold/engine';
import { positionValues } from '../expert/expert.ts';
import { NO_TRADING } from './no-trading.generated.ts';
import { TRADING } from './trading.generated.ts';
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

/** The kinds of game that have a network each. */
export type Judged = 'trading' | 'no-trading' | 'simple';

/** The judge that has these weights. */
export function judgeWith(weights: Readonly<Record<Judged, readonly number[]>>): Judge {
  const [trading, noTrading, simple] = [weights.trading, weights['no-trading'], weights.simple].map((list) =>
    Float32Array.from(list),
  );
  return (state) => {
    const { result, rules, players } = state;
    if (result || !rules.money) return positionValues(state);
    const { count, standings } = describe(state, figures);
    score(!rules.raisingMoney ? simple : rules.trading ? trading : noTrading, figures, count, scores);
    let [best, total] = [-Infinity, 0];
    for (let place = 0; place < count; place++) best = Math.max(best, scores[place]);
    for (let place = 0; place < count; place++) total += scores[place] = Math.exp(scores[place] - best);
    const chances = players.map(() => 0);
    for (let place = 0; place < count; place++) chances[standings[place].seat] = scores[place] / total;
    return chances;
  };
}

/** The judge that `npm run fit` taught. */
export const judge: Judge = /* @__PURE__ */ judgeWith({
  trading: TRADING,
  'no-trading': NO_TRADING,
  simple: SIMPLE,
});
