import { expect, test } from 'vitest';
import { given } from '../testing/given.ts';
import {
  BOARDWALK,
  FREE_PARKING,
  GO,
  INCOME_TAX,
  JAIL,
  MEDITERRANEAN,
  PARK_PLACE,
} from '../testing/squares.ts';

/** Ada, after a roll of three from a square. */
const threeFrom = (at, draft) =>
  given({ players: [{ name: 'Ada', at }, 'Bo'], dice: [[1, 2]], ...draft }).after('Ada: roll');

test('passing Go pays the salary', () => {
  expect(threeFrom(BOARDWALK - 1).player('Ada')).toMatchObject({ at: MEDITERRANEAN, cash: 1700 });
});

test('the salary is paid before the new square takes effect', () => {
  const game = given({ players: [{ name: 'Ada', at: BOARDWALK, cash: 0 }, 'Bo'], dice: [[2, 3]] }).after(
    'Ada: roll',
  );
  expect(game.player('Ada')).toMatchObject({ at: INCOME_TAX, cash: 0 });
  expect(game.awaits).toBe('Ada to end');
});

test('landing on Go pays one salary, or two by the house rule', () => {
  expect(threeFrom(PARK_PLACE).player('Ada')).toMatchObject({ at: GO, cash: 1700 });
  expect(threeFrom(PARK_PLACE, { options: { doubleSalaryOnGo: true } }).player('Ada').cash).toBe(1900);
});

test('taxes go to the bank, or by the house rule into the pot', () => {
  expect(threeFrom(INCOME_TAX - 3).player('Ada').cash).toBe(1300);
  expect(threeFrom(INCOME_TAX - 3).state.pot).toBe(0);
  expect(threeFrom(INCOME_TAX - 3, { options: { freeParkingPot: true } }).state.pot).toBe(200);
});

test('landing on Free Parking wins the whole pot', () => {
  const game = threeFrom(FREE_PARKING - 3, { options: { freeParkingPot: true }, pot: 250 });
  expect([game.player('Ada').cash, game.state.pot]).toEqual([1750, 0]);
});

test('a double earns another roll, and the third in a turn means jail without moving', () => {
  const game = given({
    players: ['Ada', 'Bo'],
    dice: [
      [5, 5],
      [5, 5],
      [2, 2],
    ],
  }).after('Ada: roll', 'Ada: roll');
  expect(game.awaits).toBe('Ada to roll');
  expect(game.after('Ada: roll').player('Ada')).toMatchObject({ at: JAIL, inJail: true });
});
