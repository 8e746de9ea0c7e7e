import { BOARDS, createPosition, verifyRecord } from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';
import { describe, expect, test } from 'vitest';
import { board, example, problemOf } from '../../test/files.ts';
import { EXAMPLES, parseBoard } from '../index.ts';

const street = (name, rents = '1, 2, 3, 4, 5, 6') =>
  `{ kind: street, name: ${name}, group: old, price: 60, houseCost: 50, rents: [${rents}] }`;

/** A board whose last square is on line 9, and whose one card is on line 12. */
function ring({ square = '{ kind: blank }', card = '{ effect: pay, amount: 5 }' }) {
  const squares = [
    '{ kind: go }',
    street('Ash Row'),
    '{ kind: chance }',
    ...Array(4).fill('{ kind: blank }'),
    square,
  ];
  return `squares:\n${squares.map((one) => `  - ${one}\n`).join('')}decks:\n  chance:\n    - ${card}\n`;
}

test('a board needs only its figures: names, colours, ids and texts have defaults', async () => {
  const { squares, groups, decks, currency } = await board(ring({}));
  expect(squares[0]).toEqual({ kind: 'go', name: 'Go' });
  expect(groups).toEqual([{ id: 'old', name: 'old', color: expect.stringMatching(/^#[\da-f]{6}$/) }]);
  expect(decks).toEqual({
    chance: [{ id: 'pay-5', text: 'Pay {amount}.', effect: 'pay', amount: 5 }],
    chest: [],
  });
  expect(currency).toBe('$');
});

test('extending a board renames squares by name or index, and changes nothing else', async () => {
  const names = { 1: 'Back Lane', 7: 'Luck', 22: 'Luck', 36: 'Luck', 39: 'The Pier' };
  expect(await board('extends: london\nrename: { mayfair: The Pier, 1: Back Lane, Chance: Luck }')).toEqual({
    ...BOARDS.london,
    name: 'custom',
    squares: BOARDS.london.squares.map((square, index) => ({ ...square, name: names[index] ?? square.name })),
  });
});

test('a colour without quotes is not taken for a comment', async () => {
  const { groups } = await board('extends: london\ngroups:\n  - id: red\n    color: #F00\n');
  expect(groups.find(({ id }) => id === 'red').color).toBe('#ff0000');
});

test.each(Object.keys(BOARDS))('%s, written out as a file, is itself', async (name) => {
  expect(await board(JSON.stringify(BOARDS[name]))).toEqual(BOARDS[name]);
});

test.each(EXAMPLES.filter(({ kind }) => kind === 'board'))(
  'a game can be played on $file',
  async ({ file }) => {
    const position = createPosition({
      board: await board(example(file)),
      players: ['Ada', 'Bo'],
      options: { maxRounds: 10 },
    });
    expect(verifyRecord(playChecked(1, { position }))).toBeNull();
  },
);

describe('a board that cannot work is refused with its line and reason', () => {
  async function expectRefused(text, line, cause) {
    expect(problemOf(await parseBoard(text))).toMatchObject({
      line,
      message: expect.stringContaining(cause),
    });
  }

  test.each([
    ['{ kind: go-to-jail }', 'there is no jail'],
    ['{ kind: go }', 'only one go square'],
    ['{ kind: chest }', 'has no cards'],
    ['{ kind: casino }', 'no kind of square called "casino"'],
    ['{ kind: tax }', '"amount" is missing'],
    ['{ kind: blank, name: 12 }', 'needs a letter'],
    [street('ash row'), 'both deeds called'],
    [street('Elm Row', '1, 2'), 'needs 6 rents'],
    [street('Elm Row', '1, 2, 3, 4, 5, 1,500'), 'needs quotes'],
    ['{ kind: railroad, name: Halt, price: 1, rents: [1, 2] }', 'needs 1 rent'],
    ['{ kind: railroad, name: Halt, group: old, price: 1, rents: [1] }', 'cannot share a group'],
  ])('the square %s', (square, cause) => expectRefused(ring({ square }), 9, cause));

  test.each([
    ['{ effect: advance, to: 8 }', 'from 0 to 7'],
    ['{ effect: advance, to: Elm Row }', 'no square called "Elm Row"'],
    ['{ effect: advance-nearest, kind: utility }', 'there is none'],
    ['{ effect: move-back, spaces: 8 }', 'the ring has only 8'],
    ['{ effect: go-to-jail }', 'there is no jail'],
    ['{ effect: pay, amount: 5, text: "Go to {square}." }', 'has no such figure'],
  ])('the card %s', (card, cause) => expectRefused(ring({ card }), 12, cause));

  test('cards that move a player for ever', async () => {
    await expectRefused(ring({ card: '{ effect: advance, to: 2 }' }), 11, 'for ever');
    const card = '{ effect: advance, to: 7 }\n    - { effect: move-back, spaces: 5 }';
    await expectRefused(ring({ square: '{ kind: chance }', card }), 11, 'squares 2 and 7');
  });

  test.each([
    ['name: Nothing', 1, 'needs "squares"'],
    ['name: Tiny\nsquares: [{ kind: go }]', 2, '8 to 120 squares, not 1'],
    [ring({}).replace('kind: go', 'kind: blank'), 2, 'must be Go'],
    ['extends: london\nrename:\n  Mayfiar: X', 3, 'Did you mean Mayfair?'],
    ['extends: london\nrename:\n  Mayfair: Strand', 3, 'both deeds called Strand'],
    ['extends: london\nrename:\n  Mayfair: A\n  39: B', 3, 'renamed twice'],
    ['players: [Ada, Bo]', 1, 'This is a position file'],
  ])('the file %j', expectRefused);
});
