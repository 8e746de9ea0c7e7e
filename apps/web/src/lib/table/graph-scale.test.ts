import { expect, test } from 'vitest';
import { roundTicks, spread } from './graph-scale.ts';

test('ticks are round whole numbers', () => {
  expect(roundTicks(8200, 5)).toEqual([0, 2000, 4000, 6000, 8000]);
  expect(roundTicks(2, 10)).toEqual([0, 1, 2]);
});

test('labels move apart in their own order, and stay within bounds', () => {
  expect(spread([50, 10, 52], 10, 0, 100)).toEqual([50, 10, 60]);
  expect(spread([100, 100, 100], 10, 0, 100)).toEqual([80, 90, 100]);
  expect(spread([5, 5, 5], 10, 0, 10)).toEqual([0, 5, 10]);
});
