import { expect, test } from 'vitest';
import { soak } from './soak.ts';

test('a slice of the soak meets no fault, finishes every game and reaches every state', () => {
  const { verified, visits, endings } = soak(80);
  expect(verified).toBe(2);
  expect(endings.has('unfinished')).toBe(false);
  expect([...visits].filter(([, count]) => count === 0)).toEqual([]);
});
