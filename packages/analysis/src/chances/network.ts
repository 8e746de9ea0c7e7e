import { FEATURES } from './features.ts';

/** How many hidden units score a player. */
export const HIDDEN = 16;

/** A network's weights: a row of `FEATURES` for each hidden unit, one more row that skips them, and one for each unit. */
export const WEIGHTS = (HIDDEN + 1) * FEATURES + HIDDEN;

/**
 * The chance of winning of each player in some features. One small network scores every player alike, and the chances
 * are the softmax of the scores. Fitting passes `activations`, to be told each player's hidden units.
 */
export function predict(
  weights: ArrayLike<number>,
  figures: ArrayLike<number>,
  activations?: Float64Array,
): number[] {
  const scores: number[] = [];
  for (let start = 0; start < figures.length; start += FEATURES) {
    let score = 0;
    for (let unit = 0; unit <= HIDDEN; unit++) {
      let input = 0;
      for (let place = 0; place < FEATURES; place++)
        input += weights[unit * FEATURES + place] * figures[start + place];
      const output = unit === HIDDEN ? input : input / (1 + Math.abs(input));
      score += unit === HIDDEN ? output : output * weights[WEIGHTS - HIDDEN + unit];
      if (activations && unit < HIDDEN) activations[scores.length * HIDDEN + unit] = output;
    }
    scores.push(score);
  }
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, figure) => sum + figure, 0);
  return odds.map((figure) => figure / total);
}
