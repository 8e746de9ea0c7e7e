import { FEATURES, FIRST, PARTS } from '@freehold/bots/learning';
import { seededLuck } from '@freehold/engine';
import { MOST_ROWS, type Lesson } from './lessons.ts';
import { Pupil } from './pupil.ts';

/** How hard and how long to learn. */
export interface Course {
  /** How many times each lesson is taken, on average. */
  readonly epochs: number;
  /** The share of a position's target that comes from later targets, and in the end from who won. */
  readonly lambda: number;
  readonly rate: number;
  readonly decay: number;
}

/** What `npm run fit` uses. */
export const COURSE: Course = { epochs: 12, lambda: 0.8, rate: 0.004, decay: 0.02 };

const LESSONS_A_STEP = 16;
const errors = new Float64Array(MOST_ROWS);

/**
 * Teaches a new network by TD(λ), with AdamW on the cross-entropy. Who won says little about one early position, so each
 * is drawn mostly towards what the network makes of the positions that followed it.
 */
export function train(all: readonly Lesson[], { epochs, lambda, rate, decay }: Course = COURSE): Pupil {
  const lessons = all.filter(({ seats }) => seats.length > 0);
  const luck = seededLuck(1);
  const pupil = new Pupil(lessons.slice(0, 2000));
  const { weights, slope } = pupil;
  weights.forEach((_, place) => {
    const inputs = place < PARTS.second ? FEATURES : place < PARTS.output ? 2 * FIRST : 20 * FIRST;
    weights[place] = (luck.draw(0, place, 2001) - 1000) / 1000 / Math.sqrt(inputs / 2);
  });
  const [mean, square] = [new Float64Array(PARTS.end), new Float64Array(PARTS.end)];
  const steps = Math.ceil((epochs * lessons.length) / LESSONS_A_STEP);
  for (let step = 1; step <= steps; step++) {
    slope.fill(0);
    // At first the network knows nothing, so it leans on who won.
    const trust = lambda + (1 - lambda) * Math.max(1 - (10 * step) / steps, 0);
    for (let pick = 0; pick < LESSONS_A_STEP; pick++) {
      const lesson = lessons[luck.draw(1, step * LESSONS_A_STEP + pick, lessons.length)];
      pupil.predict(lesson);
      mark(lesson, pupil.chances, trust);
      pupil.blame(lesson, errors);
    }
    const pace = rate * (1 - step / (steps + 1));
    const warming = Math.sqrt(1 - 0.999 ** step) / (1 - 0.9 ** step);
    for (let place = 0; place < PARTS.end; place++) {
      mean[place] += 0.1 * (slope[place] - mean[place]);
      square[place] += 0.001 * (slope[place] ** 2 - square[place]);
      weights[place] -=
        pace * ((warming * mean[place]) / (Math.sqrt(square[place]) + 1e-6) + decay * weights[place]);
    }
  }
  return pupil;
}

/** Sets the errors of a lesson's rows, from its end backwards. */
function mark({ seats, counts, cuts, won }: Lesson, chances: Float64Array, lambda: number): void {
  const later = [...won];
  for (let place = counts.length - 1, end = seats.length; place >= 0; end -= counts[place--]) {
    const kept = cuts[place] ? 0 : lambda;
    for (let row = end - counts[place]; row < end; row++) {
      errors[row] = cuts[place] ? 0 : chances[row] - later[seats[row]];
      later[seats[row]] = kept * later[seats[row]] + (1 - kept) * chances[row];
    }
  }
}
