import { applyEntry, BOARDS, openingState, refusalOf } from '@freehold/engine';
import { anyCommand, chanceFrom, given, holding, playChecked } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { expect, test } from 'vitest';
import {
  cardText,
  describeFacts,
  describeHouseRules,
  describeMove,
  describeRefusal,
  describeSquare,
  describeWait,
  formatMoney,
  squareCard,
} from './index.ts';

const lastStepOf = ({ record, state }) =>
  describeFacts(state, record.entries.at(-1).facts).map(({ phrase }) => textOf(phrase));
const BROKEN = /undefined|NaN|\[object|\{\w+\}| {2}| \./;

test('a roll, a salary and rent are three sentences', () => {
  const game = given({
    players: [
      { name: 'Ada', at: 39 },
      { name: 'Bo', owns: holding([1, 3], 5) },
    ],
    dice: [[1, 3]],
  });
  expect(lastStepOf(game.after('roll'))).toEqual([
    'Ada rolls 1+3 and lands on Baltic Avenue.',
    'Ada draws a salary of $200.',
    'Ada pays Bo $450 in rent for Baltic Avenue.',
  ]);
});

test("a card speaks in the board's own names and currency", () => {
  const { london } = BOARDS;
  const texts = ['to-39', 'collect-150'].map((id) =>
    cardText(
      london,
      london.decks.chance.find((card) => card.id === id),
    ),
  );
  expect(texts).toEqual([expect.stringContaining('Mayfair'), expect.stringContaining('£150')]);
  expect(formatMoney({ board: london }, -1234567)).toBe('-£1,234,567');
});

test('a bankruptcy tells of all its deeds in one sentence', () => {
  const game = given({
    players: [
      { name: 'Ada', cash: 5, owns: holding([5, 6]) },
      { name: 'Bo', owns: holding([1, 3], 5) },
    ],
    dice: [[1, 2]],
  });
  expect(textOf(describeWait(game.after('roll').state))).toBe(
    'Ada owes Bo $450 in rent for Baltic Avenue, and is $445 short.',
  );
  expect(lastStepOf(game.after('roll', 'bankrupt'))).toEqual([
    'Ada goes bankrupt to Bo.',
    'Bo gets $5 from Ada.',
    'Bo takes over 2 deeds from Ada.',
    'Bo wins. Everyone else is bankrupt.',
  ]);
});

test('a refusal says what would make the move legal', () => {
  const { state } = given({
    players: [
      { name: 'Ada', owns: holding([1]) },
      { name: 'Bo', owns: holding([3]) },
    ],
  });
  const command = { type: 'build', seat: 0, square: 1 };
  expect(describeRefusal(state, command, refusalOf(state, command))).toBe(
    'Building needs the whole group. Get Baltic Avenue from Bo first.',
  );
});

test('a deed marks the rent that applies now', () => {
  const { state } = given({ players: [{ name: 'Ada', at: 5, owns: holding([1, 3, 5, 15]) }, 'Bo'] });
  const current = (square) =>
    squareCard(state, square)
      .rents.filter((row) => row.current)
      .map(({ value }) => value);
  expect([current(3), current(5), current(39)]).toEqual([['$8'], ['$50'], []]);
  expect(textOf(describeSquare(state, 5))).toBe('Reading Railroad (Railroads). Owned by Ada. Here: Ada.');
});

test('only changed options are house rules', () => {
  const { record } = given({ players: ['Ada', 'Bo'], options: { salary: 400, auctions: false, dice: 2 } });
  expect(describeHouseRules(record.header.position)).toEqual(['Salary: $400', 'Auctions: off']);
});

test('every step, wait and refusal of random games reads as whole sentences', () => {
  const chance = chanceFrom(1);
  for (let seed = 0; seed < 20; seed++) {
    const record = playChecked(seed);
    const state = openingState(record.header);
    for (const step of record.entries) {
      const command = anyCommand(state, chance);
      const refusal = refusalOf(state, command);
      const lines = describeFacts(state, step.facts).map(({ phrase }) => textOf(phrase));
      const others = [
        textOf(describeWait(state)),
        textOf(describeMove(state, step)),
        refusal ? describeRefusal(state, command, refusal) : '',
      ];
      expect([...lines, ...others].filter((text) => BROKEN.test(text))).toEqual([]);
      expect(lines.length > 0 || step.command.type === 'end').toBe(true);
      applyEntry(state, step);
    }
  }
});
