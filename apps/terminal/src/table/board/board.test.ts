import {
  BOARDS,
  createPosition,
  foldRecord,
  startRecord,
  type Board,
  type GameState,
} from '@freehold/engine';
import { given, holding, playChecked } from '@freehold/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeLine } from '../../kit/text/ansi.ts';
import type { Display } from '../../kit/text/display.ts';
import { unstyled, widthOf } from '../../kit/text/line.ts';
import { markOf } from '../seats.ts';
import { drawBoard } from './board.ts';
import { drawMiddle } from './middle.ts';
import { ringShapeFor } from './ring-shape.ts';
import { shortName } from './short-name.ts';

const FULL: Display = { colors: 'full', unicode: true };
const PLAIN: Display = { colors: 'none', unicode: false };

function drawn(state: GameState, width: number, height: number, display = FULL, cursor = 1) {
  const view = { state, display, cursor };
  return drawBoard(view, { width, height }, (room) => drawMiddle(view, null, room));
}

test('any game fills exactly any room', () => {
  const states = [1, 2, 3, 4, 5, 6].map((seed) => foldRecord(playChecked(seed)));
  const rooms = [fc.integer({ min: 12, max: 200 }), fc.integer({ min: 4, max: 70 })] as const;
  fc.assert(
    fc.property(
      fc.constantFrom(...states),
      ...rooms,
      fc.constantFrom(FULL, PLAIN),
      (state, width, height, display) => {
        expect(drawn(state, width, height, display).map(widthOf)).toEqual(Array(height).fill(width));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('a ring has every square once, in the order of play', () => {
  for (let squares = 8; squares <= 120; squares++) {
    const { bottom, left, top, right } =
      ringShapeFor(squares, { width: 200, height: 70 })?.edges ?? expect.unreachable();
    const clockwise = [...bottom.toReversed(), ...left.toReversed(), ...top, ...right];
    expect(clockwise.filter((square) => square !== null)).toEqual([...Array(squares).keys()]);
  }
  for (let squares = 8; squares <= 40; squares++)
    expect(ringShapeFor(squares, { width: 44, height: 20 })).not.toBeNull();
  expect(ringShapeFor(120, { width: 44, height: 20 })).toBeNull();
});

test('without colour, owners, buildings, mortgages and prisoners still show', () => {
  const players = [
    { name: 'Ada', owns: [...holding([1, 3], 2), ...holding([5], 'mortgaged')] },
    { name: 'Bo', inJail: true, owns: holding([6, 8, 9], 5) },
  ];
  const { state } = given({ players });
  expect(
    drawn(state, 44, 20, { ...PLAIN, unicode: true })
      .map(unstyled)
      .slice(14, 19),
  ).toMatchInlineSnapshot(`
    [
      "────┬▒H▒┬▒H▒┬───┬▒H▒┬─M─┬───┬▲▲░┬───┬▲▲░┬───",
      "Jail│Con│Ver│ ? │Ori│Rea│Tax│Bal│CC │Med│Go ",
      "    │Ave│Ave│   │Ave│RR │   │Ave│   │Ave│   ",
      "# B │   │   │   │   │   │   │   │   │   │ A ",
      "    │ b │ b │   │ b │ a │200│ a │   │ a │   ",
    ]
  `);
});

test('escape codes in the names of a board or a player are spelt out', () => {
  const name = '\x1b[2J\x9b\x07\u202e';
  const { london } = BOARDS;
  const board: Board = {
    ...london,
    currency: '\x1b',
    squares: london.squares.map((square) => ({ ...square, name })),
  };
  const position = createPosition({ board, players: [{ name, owns: holding([1]) }, 'Bo'] });
  const rows = drawn(foldRecord(startRecord(position, { seed: 1 })), 160, 56);
  const sent = rows.map((row) => encodeLine(row, FULL)).join('');
  expect(sent).toContain('\\u001b[2J');
  expect(
    sent
      .split('\x1b')
      .map((part) => part.replace(/^\[[\d;]*[mG]/, ''))
      .join(''),
  ).not.toMatch(/\p{Cc}|\u202e|(?<!u001b)\[2J/u);
});

test.each([
  ['Kentucky Avenue', 8, 2, ['Kentucky', 'Avenue']],
  ['Kentucky Avenue', 6, 2, ['Ken-', 'tucky']],
  ['Kentucky Avenue', 12, 1, ['Kentucky Ave']],
  ['Mediterranean Avenue', 6, 2, ['Medit.', 'Ave']],
  ['B. & O. Railroad', 3, 2, ['B&O', 'RR']],
])('%s in %i by %i', (name, width, height, rows) => {
  expect(shortName({ ...BOARDS.london.squares[1], name }, { width, height })).toEqual(rows);
});

test.each([
  [['Ada', 'Abe', 'Émile', '山田'], 'ABE4'],
  [['Ada', 'steady 1', 'steady 2'], 'A12'],
])('%j have marks of their own', (names, marks) => {
  const cast = { players: names.map((name) => ({ name })) };
  expect(names.map((_, seat) => markOf(cast, seat)).join('')).toBe(marks);
});
