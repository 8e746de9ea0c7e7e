import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { asFailure, Failure, failureJson, failureText } from './failure.ts';

const refused = new Failure({
  code: 'not-your-turn',
  message: 'Bo must wait',
  file: 'a.yaml',
  line: 12,
  move: 3,
});

test('a failure in a file names the file and the line', () => {
  expect(failureText(refused)).toBe('freehold: a.yaml:12: Bo must wait\n');
  expect(refused.exitStatus).toBe(1);
});

test('as JSON, a failure holds only the parts of its place that are known', () => {
  expect(JSON.parse(failureJson(refused)).error).toMatchObject({ code: 'not-your-turn', line: 12, move: 3 });
  expect(failureJson(new Failure({ code: 'usage', message: 'no' }))).toBe(
    '{"error":{"code":"usage","message":"no"}}\n',
  );
});

test('control characters are spelt out in text, and survive in JSON', () => {
  const message = '\u001b[2J\r\u009b\u202e';
  const failure = new Failure({ code: 'bad-name', message });
  expect(failureText(failure)).toBe(String.raw`freehold: \u001b[2J\u000d\u009b\u202e` + '\n');
  expect(failureJson(failure)).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(failureJson(failure)).error.message).toBe(message);
});

test("the system's errors are put in words", async () => {
  const failure = await readFile('no-such-game.yaml').catch(asFailure);
  expect(failureText(failure)).toMatch(/no-such-game.yaml: no such file or directory\n$/);
});

test('an unforeseen error is reported without its stack', () => {
  expect(failureText(asFailure(new TypeError('oops')))).toBe(
    'freehold: a fault in Freehold itself: oops\nSet FREEHOLD_DEBUG=1 to see where.\n',
  );
});
