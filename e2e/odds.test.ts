import { expect, test } from 'vitest';
import published from '../packages/odds/src/fixtures/published-odds.json';
import { runCli } from './harness/index.ts';

test.each([
  ['classicShortPerRoll', []],
  ['classicLongPerRoll', ['--jail', 'long']],
  ['movementPerTurn', ['--rules', 'movement', '--per', 'turn']],
])('freehold odds prints the table %s in percent', async (table, words) => {
  const { squares, inJail } = published[table];
  expect(JSON.parse((await runCli(['odds', '--json', ...words])).stdout)).toMatchObject({
    squares: squares.map((odds) => expect.closeTo(odds, 3)),
    inJail: expect.closeTo(inJail, 3),
  });
});

test('freehold odds draws bars and returns within 80 columns', async () => {
  const { stdout } = await runCli(['odds', '--board', 'london'], {
    env: { LC_ALL: 'C.UTF-8', TERM: 'xterm' },
  });
  expect(stdout).toMatch(/24 +Trafalgar Square +3\.19% +█+/);
  expect(stdout).toMatch(/Expected rent, in £[^]*Mayfair[^]*Payback[^]*Mayfair/);
  expect(stdout).toMatch(/Best investments.*\n■ Orange +hotel +£2,060 +20 turns +█+/);
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test.each(['odds', 'chart', 'simulate --games 1'])(
  'freehold %s refuses the speed die beside one die',
  async (words) => {
    expect(
      await runCli([...words.split(' '), '--board', 'playground', '--set', 'speedDie=true']),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--set: The speed die goes with two dice, not 1.'),
    });
  },
);
