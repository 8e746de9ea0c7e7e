import { seededLuck } from '@freehold/engine';

/** Some named numbers, all above zero. */
export type Numbers<Shape> = { readonly [Name in keyof Shape]: number };

/** Each number is tried this much higher and lower, as a logarithm. */
const PROBE = 0.25;
/** How far one game that only one side won moves each number, as a logarithm. */
const STRIDE = 0.005;
const SIGN_STREAM = 60;

/**
 * Improves some numbers by simultaneous perturbation (SPSA). Each trial shifts them all at once, up or down by chance,
 * plays one seed with that shift and with its opposite, and steps towards the one that scored better.
 */
export function climb<Shape extends Numbers<Shape>>(
  start: Shape,
  seeds: Iterable<number>,
  score: (numbers: Shape, seed: number) => number,
): Shape {
  const names = Object.keys(start) as (keyof Shape)[];
  const shifted = (shifts: readonly number[]): Shape =>
    Object.fromEntries(names.map((name, place) => [name, start[name] * Math.exp(shifts[place])])) as Shape;
  let shifts = names.map(() => 0);
  for (const seed of seeds) {
    const luck = seededLuck(seed);
    const signs = names.map((_, place) => 2 * luck.draw(SIGN_STREAM, place, 2) - 1);
    const moved = (length: number): number[] => shifts.map((shift, place) => shift + length * signs[place]);
    shifts = moved(STRIDE * (score(shifted(moved(PROBE)), seed) - score(shifted(moved(-PROBE)), seed)));
  }
  return shifted(shifts);
}
