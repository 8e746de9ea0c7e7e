import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGame } from '../read-game.ts';

const read = (text) => readGame(text, 'lesson.yaml', { seed: 1 });
const file = (lesson, rest = 'players: [Ada, { name: Bo, bot: steady }]') =>
  `${rest}\nlesson:\n  title: One\n  intro: Two.\n  task: Three.\n  ${lesson}`;

test('the frozen lesson means what it did', async () => {
  const { value } = await read(readFileSync(new URL('../../fixtures/frozen/lesson.yaml', import.meta.url)));
  expect(value.lesson).toEqual({
    title: 'Every key',
    intro: 'A lesson that uses every key, over two lines.',
    task: 'Build, and wait.',
    seat: 1,
    turns: 2,
    goal: {
      owns: [
        { square: 37, level: 0 },
        { square: 39, level: 1 },
      ],
      cash: 1000,
      rent: 200,
      inJail: false,
      bankHouses: 31,
    },
    hint: 'Build on Mayfair.',
    advice: 'Houses pay.',
    evidence: [{ label: 'You build', moves: [{ type: 'build', seat: 1, square: 39 }], wins: 0.8 }],
  });
});

test("a goal's deeds may be written as a player's are", async () => {
  const { value } = await read(file("goal: { owns: 'Park Place, Boardwalk (a hotel)' }"));
  expect(value.lesson.goal.owns).toEqual([
    { square: 37, level: 0 },
    { square: 39, level: 5 },
  ]);
});

test.each([
  [file('goal: { rent: 5 }'), 6, 'Give the lesson more turns'],
  [file('goal: {}'), 6, 'The goal is empty'],
  [file('goal: { own: [1] }'), 6, 'Did you mean owns?'],
  [file('goal: { owns: [Bordwalk] }'), 6, 'Did you mean Boardwalk?'],
  [file('goal: { owns: [Go] }'), 6, '"Go" cannot be owned'],
  [file('goal: { owns: [{ square: Short Line, houses: 1 }] }'), 6, 'cannot take that many buildings'],
  [
    file('goal: { bankHouses: 0 }', 'rules: simple\nplayers: [Ada, { name: Bo, bot: steady }]'),
    7,
    'never runs out',
  ],
  [file('goal: { cash: 1 }', 'players: [Ada, Bo]'), 2, 'A lesson is for one person'],
  [file('goal: { cash: 1 }\n  turns: 101'), 7, 'from 1 to 100'],
  [
    file('goal: { cash: 1 }\n  evidence:\n    - { label: x, moves: [buy], wins: 5 }'),
    8,
    'The rules refuse move 1',
  ],
])('a bad lesson is refused with its line and cause: %#', async (text, line, cause) => {
  expect((await read(text)).problem).toMatchObject({ line, message: expect.stringContaining(cause) });
});
