import { expect, test } from 'vitest';
import { given, holding } from '../testing/given.ts';
import {
  BALTIC,
  CHANCE,
  ELECTRIC_COMPANY,
  INCOME_TAX,
  MEDITERRANEAN,
  PENNSYLVANIA_RAILROAD,
  READING,
} from '../testing/squares.ts';

/** Ada has come to the first Chance square and drawn a card. Any further roll is 5 and 6. */
const drawing = (card, ada, bo) =>
  given({
    players: [{ name: 'Ada', ...ada }, { name: 'Bo', ...bo }, 'Cy'],
    dice: [
      [3, 4],
      [5, 6],
    ],
    cards: { chance: [card] },
  }).after('Ada: roll');
const cashOf = ({ state }) => state.players.map(({ cash }) => cash);

test('a card that moves the player past Go pays the salary, and settles the new square in full', () => {
  const game = drawing('to-5');
  expect(game.player('Ada')).toMatchObject({ at: READING, cash: 1700 });
  expect(game.awaits).toBe('Ada to purchase');
});

test('moving back pays no salary', () => {
  expect(drawing('back-3').player('Ada')).toMatchObject({ at: INCOME_TAX, cash: 1300 });
});

test('the nearest railroad lies forwards, and charges twice its usual rent', () => {
  const game = drawing('nearest-railroad', {}, { owns: holding([READING, PENNSYLVANIA_RAILROAD]) });
  expect(game.player('Ada')).toMatchObject({ at: PENNSYLVANIA_RAILROAD, cash: 1400 });
});

test('the nearest utility charges ten times a fresh roll, which moves nobody', () => {
  const game = drawing('nearest-utility', {}, { owns: holding([ELECTRIC_COMPANY]) });
  expect(game.player('Ada')).toMatchObject({ at: ELECTRIC_COMPANY, cash: 1390 });
});

test('a jail card is kept', () => {
  expect(drawing('jail-free').player('Ada')).toMatchObject({ at: CHANCE, jailCards: [{ deck: 'chance' }] });
});

test('for repairs, a hotel counts as one hotel and no houses', () => {
  const owns = [...holding([MEDITERRANEAN], 4), ...holding([BALTIC], 5)];
  expect(drawing('repairs', { owns }).player('Ada').cash).toBe(1500 - 4 * 25 - 100);
});

test('"pay each player" is one debt for the total', () => {
  expect(cashOf(drawing('pay-each-50'))).toEqual([1400, 1550, 1550]);
  expect(cashOf(drawing('pay-each-50', { cash: 99 }))).toEqual([99, 1500, 1500]);
});

test('"collect from each player" is a debt of each in turn', () => {
  const game = given({
    players: [{ name: 'Ada', at: 14 }, { name: 'Bo', cash: 0, owns: holding([BALTIC]) }, 'Cy'],
    dice: [[1, 2]],
    cards: { chest: ['collect-each-10'] },
  }).after('Ada: roll');
  expect([game.awaits, cashOf(game)]).toEqual(['Bo to debt', [1500, 0, 1500]]);
  expect(cashOf(game.after('Bo: mortgage Baltic'))).toEqual([1520, 20, 1490]);
});
