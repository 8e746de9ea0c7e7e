import { given } from '@freehold/engine/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { parseStep } from './controls.ts';
import { verifyInBackground } from './verdict.ts';

const { record } = given({ players: ['Ada', 'Bo'], dice: [[1, 2]] }).after('roll', 'buy', 'end');
const verdictOn = (checked) => new Promise((resolve) => verifyInBackground(checked, resolve));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('the verdict names the first step that differs, and how', async () => {
  const entries = structuredClone(record.entries);
  entries[1].facts[0].amount = 7;
  expect(await verdictOn(record)).toMatchObject({ wrongStep: null, label: 'Verified' });
  expect(await verdictOn({ ...record, entries })).toMatchObject({
    wrongStep: 2,
    details: expect.stringMatching(/recorded:[^]*"amount":7[^]*expected:[^]*"amount":60/),
  });
});

test('verifying gives way when its slice is spent, and can be stopped between slices', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  const onVerdict = vi.fn();
  const stop = verifyInBackground(record, onVerdict);
  vi.advanceTimersToNextTimer();
  expect(vi.getTimerCount()).toBe(1);
  stop();
  vi.runAllTimers();
  expect(onVerdict).not.toHaveBeenCalled();
});

test.each([
  ['0', 0],
  [' 1,200 ', 1200],
  ['1 200', 1200],
  ...['1201', '', '-1', '1.5', '1,2', 'ten'].map((text) => [
    text,
    'This game runs from step 0 to step 1200.',
  ]),
])('the step typed as "%s" is %s', (text, step) => {
  expect(parseStep(text, 1200)).toBe(step);
});
