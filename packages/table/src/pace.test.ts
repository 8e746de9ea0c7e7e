import { expect, test } from 'vitest';
import { walkOf } from './pace.ts';

test('a walk goes over Go in either direction', () => {
  expect(walkOf({ from: 38, steps: 3 }, 40)).toEqual([38, 39, 0, 1]);
  expect(walkOf({ from: 2, steps: -3 }, 40)).toEqual([2, 1, 0, 39]);
});
