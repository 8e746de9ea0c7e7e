import { readGame } from '@freehold/formats';
import { textOf } from '@freehold/i18n';
import { expect, test } from 'vitest';
import { LESSONS, tryAt } from '../../test/playing.ts';
import { openLesson } from './lesson.ts';

const ORANGES = ['build 19', 'build 18', 'build 16'];

/** For each lesson, what its hint says to do, and what a beginner would. */
const WAYS = {
  buying: [
    ['roll', 'buy', 'end'],
    ['roll', 'decline', 'pass', 'end'],
  ],
  groups: [
    ['roll', 'buy', 'build 6', 'build 8', 'build 9', 'end'],
    ['roll', 'buy', 'end'],
  ],
  auctions: [['bid 70'], ['bid 240']],
  blocking: [['up-to 900'], ['up-to 200']],
  mortgages: [['mortgage Pacific', 'mortgage Indiana', ...ORANGES, 'end'], ['end']],
  debts: [
    ['mortgage Pacific', 'mortgage Reading', 'end'],
    ['sell 16', 'mortgage Pacific', 'mortgage Water', 'end'],
  ],
  'three-houses': [
    [...ORANGES, ...ORANGES, ...ORANGES, 'end'],
    [...ORANGES, 'build 11', 'build 13', 'build 14', 'end'],
  ],
  shortage: [
    ['build 1', 'build 3', 'build 1', 'build 3', 'build 1', 'build 3', 'end'],
    ['build 6', 'build 8', 'build 9', 'end'],
  ],
  jail: [
    ['roll', 'end'],
    ['pay-fine', 'roll', 'end'],
  ],
  trading: [['offer Bo give Park Place get New York Avenue', 'end'], ['end']],
  'trade-worth': [['reject'], ['accept']],
};

test('each lesson has its ways to be played here', () => {
  expect(LESSONS.map(({ id }) => id)).toEqual(Object.keys(WAYS));
});

test.each(LESSONS)('$id is passed by following its hint, and that is kept', async (lesson) => {
  const { attempt, kept } = await tryAt(openLesson(lesson), WAYS[lesson.id][0]);
  expect(attempt.outcome).toMatchObject({ isSuccess: true, advice: [[{ text: lesson.lesson.advice }]] });
  expect(kept).toMatchObject([{ type: 'lesson', id: lesson.id }]);
});

test.each(LESSONS)("$id is missed by a beginner's move, which gets the hint", async (lesson) => {
  const { attempt, kept } = await tryAt(openLesson(lesson), WAYS[lesson.id][1]);
  expect(attempt.outcome).toMatchObject({
    isSuccess: false,
    advice: [[{ text: lesson.lesson.hint }]],
    rows: [],
  });
  expect(kept).toEqual([]);
});

test.each(LESSONS)('the advice of $id has the best of its figures', ({ lesson: { evidence } }) => {
  const [advised, ...others] = evidence.map(({ wins }) => wins);
  expect(others).not.toEqual([]);
  expect(advised).toBeGreaterThan(Math.max(...others));
});

test('a table stops where its lesson ends, and gives no help before', async () => {
  const { attempt } = await tryAt(openLesson(LESSONS[0]), ['roll', 'buy']);
  expect(attempt.table.view()).toMatchObject({
    deciding: 0,
    features: { hints: false },
    state: { wait: { to: 'end' } },
  });
  await attempt.table.send({ type: 'end', seat: 0 });
  await attempt.table.settled();
  expect(attempt.table.view()).toMatchObject({
    deciding: null,
    undoes: null,
    state: { wait: { to: 'roll', seat: 0 } },
  });
  expect(await attempt.table.send({ type: 'roll', seat: 0 })).toMatchObject({ ok: false });
  expect(attempt.sequel).toBe(attempt.table.view().record);
});

test("a teacher's lesson is checked part by part, and leaves no progress", async () => {
  const file = `
lesson: { title: Stations, intro: Buy one., task: Buy it., goal: { owns: [Marylebone], cash: '£1,400' } }
board: london
players: [{ name: Ada, at: 10 }, { name: Bo, bot: novice }]
dice: [[2, 3]]`;
  const { value } = await readGame(file, 'own.yaml', { seed: 1 });
  const { attempt, kept } = await tryAt(openLesson({ ...value, id: null }), ['roll', 'buy', 'end']);
  expect(attempt.outcome.checks.map(({ label, isMet }) => [textOf(label), isMet])).toEqual([
    ['Own Marylebone Station', true],
    ['Have £1,400 or more', false],
  ]);
  expect(kept).toEqual([]);
});
