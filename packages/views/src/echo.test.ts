import { expect, test } from 'vitest';
import { KeyEchoes } from './echo.ts';

const roll = { type: 'roll', seat: 0 };

test.each([
  ['another command', ['enter', 250, { type: 'buy', seat: 0 }], true],
  ['the same command for the next person', ['enter', 150, { type: 'roll', seat: 1 }], true],
  ['another command, once it could be read', ['enter', 400, { type: 'buy', seat: 0 }], false],
  ['the same command again', ['enter', 50, roll], false],
  ['no command', ['enter', 50], false],
  ['its own command, being another key', ['b', 1, { type: 'buy', seat: 0 }], false],
])('after Enter has rolled, a press that gives %s', (_, press, isIgnored) => {
  const echoes = new KeyEchoes();
  expect(echoes.isEcho('enter', 0, roll)).toBe(false);
  expect(echoes.isEcho(...press)).toBe(isIgnored);
});

test('an ignored press does not hold up the next', () => {
  const echoes = new KeyEchoes();
  const buy = { type: 'buy', seat: 0 };
  expect([
    echoes.isEcho('enter', 0, roll),
    echoes.isEcho('enter', 200, buy),
    echoes.isEcho('enter', 400, buy),
  ]).toEqual([false, true, false]);
});
