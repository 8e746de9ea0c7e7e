import { BOARDS } from '@freehold/engine';
import { expect, test } from 'vitest';
import { fitSeats, nextSeat } from './new-game.ts';

const ADA = { name: 'Ada', piece: 'hat', bot: null };

test('seats are added or dropped to suit the rule set', () => {
  const many = Array.from({ length: 12 }).reduce((seats) => [...seats, nextSeat(seats)], []);
  expect(fitSeats([ADA], 'classic', BOARDS.london).map(({ name }) => name)).toEqual(['Ada', 'Bo']);
  expect(fitSeats(many, 'simple', BOARDS.london)).toEqual(many.slice(0, 8));
  expect(fitSeats(many, 'movement', BOARDS.london)).toHaveLength(12);
});

test.each([
  ['movement', 39, 39],
  ['movement', 40, undefined],
  ['classic', 39, undefined],
])('in %s, a starting square of %i becomes %s', (rules, at, kept) => {
  expect(fitSeats([{ ...ADA, at }], rules, BOARDS.london)[0].at).toBe(kept);
});
