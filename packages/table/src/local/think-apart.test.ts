import { given } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { replyingWith, ThinkingLine } from './think-apart.ts';
import { think } from './think.ts';

const question = (state) => ({ bot: 'master', state, seed: 1, muted: [] });
const gameWith = (salary) => given({ players: ['Ada', 'Bo'], options: { salary }, dice: [[1, 2]] });

/** A line whose messages are copied, as those to a worker are. */
function lineTo(thinker) {
  const replyTo = replyingWith(thinker);
  const line = new ThinkingLine((asked) => {
    const copy = structuredClone(asked);
    queueMicrotask(() => line.hear(replyTo(copy)));
  });
  return line;
}

test('a worker gives the move that the calling thread would', async () => {
  const { state } = gameWith(200).after('roll');
  expect(await lineTo(think).ask(question(state))).toEqual(think(question(state)));
});

test('a worker keeps the board and rules of games that take turns, and never mixes up more than it can keep', async () => {
  const seen = [];
  const line = lineTo(({ state }) => (seen.push(state), { command: null, reason: null }));
  const few = [0, 1].map((salary) => gameWith(salary).state);
  const many = Array.from({ length: 150 }, (_, salary) => gameWith(salary).state);
  const asked = [...few, ...few, ...many, ...many.toReversed()];
  await Promise.all(asked.map((state) => line.ask(question(state))));
  expect(seen[2].rules).toBe(seen[0].rules);
  expect(seen.at(-1).board).toBe(seen[0].board);
  expect(seen.map(({ rules }) => rules.salary)).toEqual(asked.map(({ rules }) => rules.salary));
});

test('a failure to think, or a worker that is gone, fails the question with its cause', async () => {
  const { state } = gameWith(200);
  const failing = lineTo(() => {
    throw new Error('No idea.');
  });
  await expect(failing.ask(question(state))).rejects.toThrow('No idea.');

  const silent = new ThinkingLine(() => {});
  const answer = silent.ask(question(state));
  silent.break('Gone.');
  await expect(answer).rejects.toThrow('Gone.');
  expect([silent.isBroken, silent.isIdle]).toEqual([true, true]);
});
