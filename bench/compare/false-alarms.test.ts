import { expect, test } from 'vitest';
import { falseAlarms } from './false-alarms.ts';

test('a rule seldom differs from itself on other seeds', async () => {
  // At one run in twenty, more than 5 alarms in 40 would come once in seventy tries.
  const { rounds, others } = await falseAlarms(40, 30);
  expect(Math.max(rounds, others)).toBeLessThanOrEqual(5);
});
