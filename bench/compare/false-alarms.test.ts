import { expect, test } from 'vitest';
import { falseAlarms } from './false-alarms.ts';

test('a rule seldom differs from itself on other seeds', async () => {
  // At one run in twenty, more than 3 alarms in 20 would come once in sixty tries.
  const { rounds, others } = await falseAlarms(20, 30);
  expect(Math.max(rounds, others)).toBeLessThanOrEqual(3);
});
