import { expect, test } from 'vitest';
import { given, holding } from '../testing/given.ts';
import {
  BALTIC,
  BOARDWALK,
  BROWNS,
  DARK_BLUES,
  ELECTRIC_COMPANY,
  PARK_PLACE,
  PENNSYLVANIA_RAILROAD,
  RAILROADS,
  READING,
  UTILITIES,
} from '../testing/squares.ts';

/** What Ada pays on coming by a roll of three to a square of Bo's. */
function rentAt(square, owns, { inJail, options } = {}) {
  const game = given({
    players: [
      { name: 'Ada', at: square - 3 },
      { name: 'Bo', cash: 0, owns, inJail },
    ],
    dice: [[1, 2]],
    options,
  }).after('Ada: roll');
  expect(game.player('Ada').cash + game.player('Bo').cash).toBe(1500);
  return game.player('Bo').cash;
}

test('a street earns the rent for its level', () => {
  expect(rentAt(BOARDWALK, holding([BOARDWALK]))).toBe(50);
  expect(rentAt(BOARDWALK, holding(DARK_BLUES, 1))).toBe(200);
  expect(rentAt(BALTIC, holding(BROWNS, 5))).toBe(450);
});

test('a bare street of a whole group earns double, even when another is mortgaged or built on', () => {
  for (const other of [0, 'mortgaged', 1])
    expect(rentAt(BOARDWALK, [...holding([PARK_PLACE], other), ...holding([BOARDWALK])])).toBe(100);
});

test('a railroad earns by how many its owner holds', () => {
  expect([1, 2, 3, 4].map((held) => rentAt(READING, holding(RAILROADS.slice(0, held))))).toEqual([
    25, 50, 100, 200,
  ]);
});

test('a mortgaged railroad earns nothing, but still counts', () => {
  const owns = [...holding([READING]), ...holding([PENNSYLVANIA_RAILROAD], 'mortgaged')];
  expect([rentAt(PENNSYLVANIA_RAILROAD, owns), rentAt(READING, owns)]).toEqual([0, 50]);
});

test('a utility earns four times the roll, or ten times if its owner holds both', () => {
  expect(rentAt(ELECTRIC_COMPANY, holding([ELECTRIC_COMPANY]))).toBe(12);
  expect(rentAt(ELECTRIC_COMPANY, holding(UTILITIES))).toBe(30);
});

test('a jailed owner collects rent, unless the house rule says not', () => {
  expect(rentAt(READING, holding([READING]), { inJail: true })).toBe(25);
  expect(rentAt(READING, holding([READING]), { inJail: true, options: { rentInJail: false } })).toBe(0);
});
