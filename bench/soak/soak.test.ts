import { expect, test } from 'vitest';
import { soak } from './soak.ts';

test('a slice of the soak meets no fault, tries every option, ends games in every way and reaches every state', () => {
  const { verified, visits, options, endings } = soak(80);
  expect(verified).toBe(2);
  expect([...endings.keys()].sort()).toEqual(['agreement', 'bankruptcy-limit', 'last-player', 'round-limit']);
  expect([...visits, ...options].filter(([, count]) => count === 0)).toEqual([]);
});
