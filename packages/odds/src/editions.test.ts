import { createPosition, initialState } from '@freehold/engine';
import { EDITION, given, holding } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { isSimulated, landingOdds, landingsPerTurn, nextTurnOdds, returnsOf } from './index.ts';

const settingOf = (options, board) =>
  initialState(createPosition({ options, board, players: ['Ada', 'Bo'] }));
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

test('the speed die is simulated, and its scout and bus bring more landings on deeds and fewer on taxes', () => {
  const [plain, fast] = [settingOf({}), settingOf({ speedDie: true })];
  const onDeeds = (setting) => sum(setting.layout.deeds.map((deed) => landingsPerTurn(setting)[deed]));
  expect([isSimulated(plain), isSimulated(fast)]).toEqual([false, true]);
  expect(sum(landingOdds(fast).squares) + landingOdds(fast).inJail).toBeCloseTo(1, 9);
  expect(onDeeds(fast) / onDeeds(plain)).toBeGreaterThan(1.25);
  expect(landingOdds(fast).squares[38]).toBeLessThan(landingOdds(plain).squares[38]);
});

test('before a first salary, the simulated turn agrees with the exact one', () => {
  const players = [
    { name: 'Ada', at: 10 },
    { name: 'Bo', owns: holding([16, 18, 19], 3) },
  ];
  const [exact, sampled] = [false, true].map((speedDie) =>
    nextTurnOdds(given({ players, options: { speedDie } }).state, 0, 'long', 20_000),
  );
  exact.squares.forEach((chance, square) =>
    expect(Math.abs(sampled.squares[square] - chance)).toBeLessThan(0.01),
  );
  expect(Math.abs(sampled.inJail - exact.inJail)).toBeLessThan(0.005);
  expect(sampled.rent / exact.rent).toBeCloseTo(1, 1);
});

test('a hotel on three houses is the fourth stage, and a street with one rent has one', () => {
  const groupOf = (setting, id) => returnsOf(setting).find(({ group }) => group.id === id);
  const [usual, short] = [settingOf({}), settingOf({ housesPerHotel: 3 })].map((setting) =>
    groupOf(setting, 'orange'),
  );
  expect(short.levels).toEqual([0, 1, 2, 3, 5]);
  expect(short.stages[4]).toMatchObject({ cost: usual.stages[4].cost, rent: usual.stages[5].rent });
  expect(groupOf(settingOf({}, EDITION), 'brown').levels).toEqual([0]);
});
