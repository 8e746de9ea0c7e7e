import { expect, test } from 'vitest';
import { fuzz } from './fuzz.ts';
import { TARGETS } from './targets.ts';

test.each([
  ['commands', 1000],
  ['positions', 150],
  ['boards', 80],
  ['records', 80],
])('mutated %s are refused clearly, or keep their meaning', async (name, inputs) => {
  const { faults, accepted } = await fuzz(TARGETS[name], inputs);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(0);
  expect(accepted).toBeLessThan(inputs);
});

test('a misspelt key is never passed over', async () => {
  expect((await fuzz(TARGETS.keys, 80)).faults).toEqual([]);
});
