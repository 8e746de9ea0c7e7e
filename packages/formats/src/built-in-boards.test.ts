import { createHash } from 'node:crypto';
import { BOARDS, createPosition, RULE_SET_NAMES, verifyRecord } from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { game } from '../test/files.ts';
import { assertBoard } from './board/check-board.ts';
import { formatPositionFile, formatRecord, matchSquare } from './index.ts';

const NAMES = Object.keys(BOARDS);

test.each(NAMES)('%s is a sound board', (name) => {
  expect(() => assertBoard(BOARDS[name])).not.toThrow();
});

test('a built-in board never changes, since rooms and position files hold only its name', () => {
  const digestOf = (name) =>
    createHash('sha256').update(JSON.stringify(BOARDS[name])).digest('hex').slice(0, 12);
  expect(Object.fromEntries(NAMES.map((name) => [name, digestOf(name)]))).toMatchInlineSnapshot(`
    {
      "atlantic-city": "445330d22fc7",
      "germany": "d210d3fee080",
      "london": "9b49fa07ffe6",
      "madrid": "06a008267412",
      "millions": "ac8b518ed926",
      "paris": "4130a75e8d5d",
      "playground": "147648cc66b8",
    }
  `);
});

test.each(NAMES.flatMap((name) => RULE_SET_NAMES.map((rules) => [name, rules])))(
  'a game on %s under %s rules is played, stored, and converted to a position that names the board',
  async (name, rules) => {
    const position = createPosition({
      rules,
      board: BOARDS[name],
      options: { maxRounds: 6 },
      players: ['Ada', 'Bo'],
    });
    const stored = await game(formatRecord(playChecked(1, { position })));
    expect(stored.header.position).toEqual(position);
    expect(verifyRecord(stored)).toBeNull();
    const file = formatPositionFile({ ...stored, entries: [] });
    expect(file).not.toContain('squares:');
    expect((await game(file)).header.position.board).toEqual(position.board);
  },
);

test.each([
  ['paris', 'Bellev', 1],
  ['paris', 'champs elys', 37],
  ['madrid', 'Lavap', 3],
  ['germany', 'Schloss', 39],
])('on %s, "%s" is enough to name a square', (name, typed, square) => {
  expect(matchSquare(typed, BOARDS[name]).value).toBe(square);
});
