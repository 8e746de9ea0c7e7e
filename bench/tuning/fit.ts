import { TUNED } from '../../packages/bots/src/expert/tuned.generated.ts';
import type { Weights } from '../../packages/bots/src/expert/tuning.ts';
import { outlookOf } from '../../packages/bots/src/expert/outlook.ts';
import { chancesIn } from '../../packages/bots/src/expert/value.ts';
import type { Sample } from './self-play.ts';

const ITERATIONS = 3;
const NUDGE = 0.02;
/** How firmly a weight that the samples say little about stays where it was. */
const INERTIA = 20;

/**
 * The weights under which the samples' winners were likeliest, by Fisher scoring from `start`. It works on their
 * logarithms, so that every weight keeps its sign and its meaning.
 */
export function fitWeights(samples: readonly Sample[], start: Weights): { weights: Weights; loss: number } {
  const names = Object.keys(start) as (keyof Weights)[];
  const outlooks = samples.map(({ state }) => outlookOf(state, TUNED));
  const weightsAt = (shifts: readonly number[]): Weights => {
    const weights = { ...start };
    names.forEach((name, place) => (weights[name] *= Math.exp(shifts[place])));
    return weights;
  };
  const won = Float64Array.from(
    outlooks.flatMap(({ seats }, place) => {
      const { winners } = samples[place];
      return seats.map((seat) => (winners.includes(seat) ? 1 / winners.length : 0));
    }),
  );
  const chancesAt = (shifts: readonly number[]): Float64Array => {
    const weights = weightsAt(shifts);
    const rows = new Float64Array(won.length);
    let row = 0;
    for (const { state, economy, tactics, viewer, seats } of outlooks) {
      const chances = chancesIn({ state, economy, weights, tactics, viewer, seats });
      for (const seat of seats) rows[row++] = chances[seat];
    }
    return rows;
  };
  const lossOf = (chances: Float64Array): number => -dot(won, chances.map(Math.log));
  const costAt = (shifts: readonly number[]): number =>
    lossOf(chancesAt(shifts)) + (INERTIA * dot(shifts, shifts)) / 2;

  let shifts = names.map(() => 0);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const chances = chancesAt(shifts);
    const slopes = names.map((_, nudged) =>
      chancesAt(shifts.with(nudged, shifts[nudged] + NUDGE)).map(
        (chance, row) => Math.log(chance / chances[row]) / NUDGE,
      ),
    );
    const errors = won.map((share, row) => share - chances[row]);
    const information = slopes.map((one, row) => {
      const weighted = one.map((slope, place) => slope * chances[place]);
      return slopes.map((other, column) => dot(weighted, other) + (row === column ? INERTIA : 0));
    });
    const step = solve(
      information,
      slopes.map((slope, place) => dot(slope, errors) - INERTIA * shifts[place]),
    );
    const cost = costAt(shifts);
    const tries = [1, 0.5, 0.2, 0.05].map((length) =>
      shifts.map((shift, place) => shift + length * step[place]),
    );
    shifts = tries.find((next) => costAt(next) < cost) ?? shifts;
  }
  return { weights: weightsAt(shifts), loss: lossOf(chancesAt(shifts)) / samples.length };
}

function dot(one: ArrayLike<number>, other: ArrayLike<number>): number {
  let sum = 0;
  for (let place = 0; place < one.length; place++) sum += one[place] * other[place];
  return sum;
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: readonly number[][], target: readonly number[]): number[] {
  let rows = matrix.map((row, place) => [...row, target[place]]);
  for (const pivot of rows.keys()) {
    const lead = rows[pivot].map((entry) => entry / rows[pivot][pivot]);
    rows = rows.map((row, place) =>
      place === pivot ? lead : row.map((entry, column) => entry - row[pivot] * lead[column]),
    );
  }
  return rows.map((row) => row[target.length]);
}
