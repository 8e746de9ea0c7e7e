import { readFileSync } from 'node:fs';
import { BOARDS, createPosition, foldRecord, PRESETS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { parseRecord } from '@freehold/formats';
import { expect, test } from 'vitest';
import { chancesAfter, winningChances } from './chances.ts';
import { misfitOf } from './misfit.ts';
import { meanAfterRoll } from './next-roll.ts';

const ORANGES = [16, 18, 19];
const chancesOf = (draft) => winningChances(given(draft).state);

test.each([
  ['classic', 2],
  ['classic', 4],
  ['classic', 8],
  ['simple', 4],
])('a new game of %s for %i is about even, and the chances add up to 1', (rules, count) => {
  const chances = chancesOf({ rules, players: [...'ABCDEFGH'].slice(0, count) });
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
  for (const chance of chances) expect(Math.abs(chance - 1 / count)).toBeLessThan(0.1);
});

test('a whole group with the cash to build beats loose deeds that are worth more', () => {
  const [ada] = chancesOf({
    players: [
      { name: 'Ada', cash: 1000, owns: holding(ORANGES) },
      { name: 'Bo', cash: 1000, owns: holding([21, 26, 31]) },
    ],
  });
  expect(ada).toBeGreaterThan(0.6);
});

test('standing before hotels is worse than standing past them', () => {
  const at = (square) =>
    chancesOf({
      players: [
        { name: 'Ada', cash: 200, at: square, owns: holding([21, 23, 24], 3) },
        { name: 'Bo', cash: 200, owns: holding(ORANGES, 5) },
      ],
    })[0];
  expect(at(11)).toBeLessThan(at(20) - 0.05);
});

test("the roller's chance is the mean of what the rolls can bring, so that luck is nothing on average", () => {
  const text = readFileSync(new URL('../../../../examples/classic-game.jsonl', import.meta.url), 'utf8');
  const state = foldRecord(parseRecord(text).value.record, 204);
  expect([state.wait.to, state.players[state.wait.seat].name]).toEqual(['roll', 'Cy']);
  const { seat } = state.wait;
  expect(Math.abs(winningChances(state)[seat] - meanAfterRoll(state, winningChances)[seat])).toBeLessThan(
    0.04,
  );
});

test('a debt that cannot be raised is already a lost game', () => {
  const players = [
    { name: 'Ada', cash: 100, at: 13 },
    { name: 'Bo', owns: holding(ORANGES, 5) },
  ];
  expect(winningChances(given({ players, dice: [[1, 2]] }).after('roll').state)).toEqual([0, 1]);
});

test('in the last round, net worth counts for more than a group', () => {
  const players = [
    { name: 'Ada', cash: 600, owns: holding(ORANGES) },
    { name: 'Bo', cash: 1900, at: 20 },
  ];
  expect(chancesOf({ players, options: { maxRounds: 1 } })[1]).toBeGreaterThan(0.7);
  expect(chancesOf({ players })[1]).toBeLessThan(0.5);
});

test('nobody wins a game without money, and refused commands have no chances', () => {
  expect(chancesOf({ rules: 'movement', players: ['Ada', 'Bo'] })).toEqual([0, 0]);
  expect(chancesAfter(given({ players: ['Ada', 'Bo'] }).state, [{ type: 'buy', seat: 0 }])).toBeNull();
});

test('other figures on the board and other house rules make the chances approximate, and other names do not', () => {
  const misfit = (draft) => misfitOf(createPosition({ players: ['Ada', 'Bo'], ...draft }));
  const { squares } = BOARDS.london;
  expect(misfit({ board: BOARDS.london, options: PRESETS.short })).toBeNull();
  expect(misfit({ rules: 'simple' })).toBeNull();
  expect(
    misfit({ board: { ...BOARDS.london, squares: squares.with(1, { ...squares[1], name: 'Home' }) } }),
  ).toBeNull();
  expect(
    misfit({ board: { ...BOARDS.london, squares: squares.with(1, { ...squares[1], price: 500 }) } }),
  ).toBe('board');
  for (const options of Object.values(PRESETS)) expect(misfit({ options })).toBeNull();
  expect(misfit({ options: { ...PRESETS.speed, salary: 50 } })).toBe('options');
});
