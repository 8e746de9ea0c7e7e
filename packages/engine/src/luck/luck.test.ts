import { describe, expect, test } from 'vitest';
import { isDouble } from '../rules/dice.ts';
import { given } from '../testing/index.ts';
import { nextCard, nextRoll } from './draws.ts';
import { seededLuck } from './luck.ts';
import { hashOfSeed, secretLuck } from './secret.ts';

const { state } = given({ players: ['Ada', 'Bo'] });
const rollOf = (luck, rolls) => nextRoll({ rules: state.rules, rolls }, luck);
const outcomeOf = ([first, second]) => (first - 1) * 6 + second - 1;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** How far outcomes stray from uniform, in standard deviations of the chi-squared statistic. */
function strayOf(outcomes, kinds) {
  const counts = times(kinds, () => 0);
  for (const outcome of outcomes) counts[outcome]++;
  const expected = outcomes.length / kinds;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(statistic - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}

describe.each([
  ['seeded luck', seededLuck(1), 360_000],
  ['secret luck', secretLuck('ab'.repeat(32)), 12_000],
])('%s', (_, luck, count) => {
  const rolls = times(count, (draw) => rollOf(luck, draw));

  test('shows every pair of faces equally often', () => {
    expect(strayOf(rolls.map(outcomeOf), 36)).toBeLessThan(4);
  });

  test('gives a double one time in six', () => {
    const deviation = Math.sqrt(5 / 36 / count);
    expect(Math.abs(rolls.filter(isDouble).length / count - 1 / 6)).toBeLessThan(4 * deviation);
  });

  test('makes one roll say nothing of the next', () => {
    const pairs = times(
      count / 2,
      (pair) => outcomeOf(rolls[2 * pair]) * 36 + outcomeOf(rolls[2 * pair + 1]),
    );
    expect(strayOf(pairs, 36 * 36)).toBeLessThan(4);
  });
});

test.each([0, 1, 50])('neighbouring seeds give unrelated results for roll %i', (draw) => {
  const outcome = (seed) => outcomeOf(rollOf(seededLuck(seed), draw));
  expect(
    strayOf(
      times(50_000, (pair) => outcome(2 * pair) * 36 + outcome(2 * pair + 1)),
      36 * 36,
    ),
  ).toBeLessThan(4);
});

test('every card is as likely as any other to be on top, whatever the first roll', () => {
  const draws = times(40_000, (seed) => seededLuck(seed)).map(
    (luck) => nextCard(state, luck, 'chance') * 36 + outcomeOf(rollOf(luck, 0)),
  );
  expect(strayOf(draws, 16 * 36)).toBeLessThan(4);
});

test('seeds that differ only above 32 bits give different dice', () => {
  const first = (seed) => times(10, (draw) => rollOf(seededLuck(seed), draw));
  expect(first(7 + 2 ** 32)).not.toEqual(first(7));
});

test('scripted rolls come first, and the seed then goes on as if there had been no script', () => {
  const luck = seededLuck(3, { dice: [[6, 5]] });
  expect([rollOf(luck, 0), rollOf(luck, 1)]).toEqual([[6, 5], rollOf(seededLuck(3), 1)]);
});

test('secret luck is the documented HMAC, and its hash is plain SHA-256', async () => {
  const { createHash, createHmac } = await import('node:crypto');
  const seed = Buffer.alloc(32, 7);
  const expected = createHmac('sha256', seed).update('0:12').digest().readUIntBE(0, 6) % 36;
  expect(secretLuck(seed.toString('hex')).draw(0, 12, 36)).toBe(expected);
  expect(hashOfSeed(seed.toString('hex'))).toBe(createHash('sha256').update(seed).digest('hex'));
});
