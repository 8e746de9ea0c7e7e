import { FEATURES, PARTS, score } from '@freehold/bots/learning';
import { expect, test } from 'vitest';
import { lessonOf, PRECISION } from './lessons.ts';
import { selfPlay } from './self-play.ts';
import { COURSE, train } from './train.ts';

const lessonsOf = (judged, firstSeed, games) =>
  Array.from({ length: games }, (_, game) =>
    lessonOf((watch) => selfPlay(judged, firstSeed + game, null, watch)),
  );

const lessons = lessonsOf('simple', 1, 100);
const pupil = train(lessons.slice(30), { ...COURSE, epochs: 20 });

/** The cross-entropy of a lesson's predictions, against who won. */
function lossOn(lesson) {
  pupil.predict(lesson);
  return [...lesson.seats].reduce(
    (sum, seat, row) => sum - lesson.won[seat] * Math.log(pupil.chances[row]),
    0,
  );
}

test('a few games teach enough to beat an even guess on other games', () => {
  const unseen = lessons.slice(0, 30);
  const even = unseen.flatMap(({ counts }) => [...counts]).reduce((sum, count) => sum + Math.log(count), 0);
  expect(unseen.reduce((sum, lesson) => sum + lossOn(lesson), 0)).toBeLessThan(0.9 * even);
});

test('the judge, given the weights, says what the pupil said', () => {
  const [lesson] = lessons;
  const [count] = lesson.counts;
  const figures = Float32Array.from(
    lesson.figures.subarray(0, count * FEATURES),
    (figure) => figure / PRECISION,
  );
  const scores = new Float64Array(count);
  score(Float32Array.from(pupil.graduate()), figures, count, scores);
  const total = scores.reduce((sum, figure) => sum + Math.exp(figure), 0);
  pupil.predict(lesson);
  scores.forEach((figure, row) => expect(Math.exp(figure) / total).toBeCloseTo(pupil.chances[row], 4));
});

test('the slope of each layer is that of the loss', () => {
  const [lesson] = lessons;
  const STEP = 0.01;
  lossOn(lesson);
  pupil.slope.fill(0);
  pupil.blame(
    lesson,
    Float64Array.from(lesson.seats, (seat, row) => pupil.chances[row] - lesson.won[seat]),
  );
  for (const place of [3, 40, PARTS.second + 5, PARTS.output - 1, PARTS.output + 2, PARTS.end - 1]) {
    const weight = pupil.weights[place];
    const [above, below] = [STEP, -STEP].map((step) => {
      pupil.weights[place] = weight + step;
      return lossOn(lesson);
    });
    pupil.weights[place] = weight;
    expect((above - below) / (2 * STEP)).toBeCloseTo(pupil.slope[place], 2);
  }
});

test.each(['trading', 'no-trading'])(
  'games of the kind %s are the same for the same seeds, odd moves and all',
  (judged) => {
    const played = lessonsOf(judged, 1, 6);
    expect(played.some(({ cuts }) => cuts.includes(1))).toBe(true);
    expect(lessonsOf(judged, 1, 6)).toEqual(played);
  },
);
