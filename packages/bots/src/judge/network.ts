import { FEATURES } from './features.ts';
import { MOST_PLAYERS } from './standing.ts';

/** The units of the two hidden layers. Training needs each to be a multiple of 16. */
export const [FIRST, SECOND] = [32, 16];

const SECOND_AT = (FEATURES + 1) * FIRST;
const OUTPUT_AT = SECOND_AT + (2 * FIRST + 1) * SECOND;

/**
 * Where each part of the weights starts. A hidden layer has a row for each input, and then one of biases. The output has
 * a weight for each unit of the first layer, and then of the second.
 */
export const PARTS = { first: 0, second: SECOND_AT, output: OUTPUT_AT, end: OUTPUT_AT + FIRST + SECOND };

const firsts = new Float32Array(MOST_PLAYERS * FIRST);
const totals = new Float64Array(FIRST);
const mixed = new Float32Array(2 * FIRST);
const seconds = new Float32Array(SECOND);

/** A smooth rectifier. It needs only a square root, which every machine rounds alike. */
export function rectify(input: number): number {
  return (input + Math.sqrt(input * input + 1)) / 2;
}

/**
 * Scores each of `count` players from their figures; the chances are the softmax of the scores. One network serves every
 * player. Its second layer sees the player's own first layer, and the mean of their rivals'.
 */
export function score(
  weights: Float32Array,
  figures: Float32Array,
  count: number,
  scores: Float64Array,
): void {
  totals.fill(0);
  for (let player = 0; player < count; player++) {
    layer(weights, PARTS.first, figures, player * FEATURES, FEATURES, firsts, player * FIRST, FIRST);
    for (let unit = 0; unit < FIRST; unit++) totals[unit] += firsts[player * FIRST + unit];
  }
  for (let player = 0; player < count; player++) {
    let sum = 0;
    for (let unit = 0; unit < FIRST; unit++) {
      const own = firsts[player * FIRST + unit];
      mixed[unit] = own;
      mixed[FIRST + unit] = (totals[unit] - own) / (count - 1);
      sum += own * weights[OUTPUT_AT + unit];
    }
    layer(weights, SECOND_AT, mixed, 0, 2 * FIRST, seconds, 0, SECOND);
    for (let unit = 0; unit < SECOND; unit++) sum += seconds[unit] * weights[OUTPUT_AT + FIRST + unit];
    scores[player] = sum;
  }
}

/** Eight units at a time, so that their sums stay in registers. About half of the inputs are 0, and are skipped. */
function layer(
  weights: Float32Array,
  start: number,
  inputs: Float32Array,
  from: number,
  count: number,
  outputs: Float32Array,
  to: number,
  units: number,
): void {
  for (let unit = 0; unit < units; unit += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    let row = start + unit;
    for (let place = 0; place <= count; place++, row += units) {
      const input = place < count ? inputs[from + place] : 1;
      if (input === 0) continue;
      a += input * weights[row];
      b += input * weights[row + 1];
      c += input * weights[row + 2];
      d += input * weights[row + 3];
      e += input * weights[row + 4];
      f += input * weights[row + 5];
      g += input * weights[row + 6];
      h += input * weights[row + 7];
    }
    outputs[to + unit] = rectify(a);
    outputs[to + unit + 1] = rectify(b);
    outputs[to + unit + 2] = rectify(c);
    outputs[to + unit + 3] = rectify(d);
    outputs[to + unit + 4] = rectify(e);
    outputs[to + unit + 5] = rectify(f);
    outputs[to + unit + 6] = rectify(g);
    outputs[to + unit + 7] = rectify(h);
  }
}
