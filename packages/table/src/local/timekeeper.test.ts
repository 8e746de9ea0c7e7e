import { isStep, verifyRecord } from '@freehold/engine';
import { given } from '@freehold/engine/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EXACT_SETTINGS, MINUTE_MS, openLocalTable, think, timedStart, timeLeft } from '../index.ts';

const QUIET_DICE = new Array(8).fill([4, 6]);

function open(minutes, options = {}, more = {}) {
  const { record } = given({ players: ['Ada', 'Bo'], dice: QUIET_DICE, options });
  return openLocalTable(record, { think, settings: EXACT_SETTINGS, bookmark: timedStart(minutes), ...more });
}

const wind = (minutes) => vi.advanceTimersByTime(minutes * MINUTE_MS);
const left = (table) => timeLeft(table.view().timer, Date.now()) / MINUTE_MS;
const limits = (table) =>
  table.view().record.entries.flatMap((entry) => (isStep(entry) ? [] : [entry.maxRounds]));

async function takeTurns(table, count) {
  for (let turn = 0; turn < count; turn++) {
    const { seat } = table.view().state.turn;
    for (const type of ['roll', 'end']) expect(await table.send({ type, seat })).toEqual({ ok: true });
  }
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('when time is up the round is played out, and the game ends by an ordinary note', async () => {
  const table = open(60);
  await takeTurns(table, 2);
  wind(59);
  expect([left(table), limits(table)]).toEqual([1, []]);
  wind(1);
  expect(table.view().record.entries.at(-1)).toEqual({ note: 'round-limit-set', maxRounds: 2 });
  await takeTurns(table, 2);
  expect(table.view().state.result).toMatchObject({ reason: 'round-limit' });
  expect(verifyRecord(table.view().record)).toBeNull();
});

test('time that passes tells no screen, but does ask to be saved', () => {
  const [listener, onTimePassed] = [vi.fn(), vi.fn()];
  open(60, {}, { onTimePassed }).subscribe(listener);
  wind(10);
  expect([listener.mock.calls.length, onTimePassed.mock.calls.length]).toEqual([0, 20]);
});

test.each([
  ['player', 50],
  ['away', 50],
  ['dialog', 30],
] as const)('after ten minutes, and twenty in a pause for "%s", %d are left', (cause, minutes) => {
  const table = open(60);
  wind(10);
  table.pause(cause);
  wind(20);
  table.resume();
  expect(left(table)).toBe(minutes);
  wind(minutes);
  expect(limits(table)).toEqual([1]);
});

test('among people alone, a roll ends the pause', async () => {
  const table = open(60);
  table.pause();
  await takeTurns(table, 1);
  wind(5);
  expect([table.view().paused, left(table)]).toEqual([false, 55]);
});

test('a closed game keeps its time, even with a bookmark from an earlier step', async () => {
  const table = open(60);
  wind(10.25);
  const bookmark = JSON.parse(JSON.stringify(table.bookmark()));
  await takeTurns(table, 1);
  table.close();
  expect(vi.getTimerCount()).toBe(0);
  wind(1000);
  const again = openLocalTable(table.view().record, { think, bookmark });
  expect([left(again), again.bookmark().minutes]).toEqual([49.75, 60]);
});

test('the hours for which a machine sleeps do not count, and screens are told so', () => {
  const table = open(60);
  wind(10);
  vi.setSystemTime(Date.now() + 480 * MINUTE_MS);
  wind(0.5);
  expect([left(table), limits(table)]).toEqual([50, []]);
});

test('a round limit that ends the game as soon is left alone, and a later one comes back with more time', async () => {
  const [soon, late] = [open(1, { maxRounds: 1 }), open(1, { maxRounds: 9 })];
  wind(1);
  await Promise.all([soon.finishAfter(5), late.finishAfter(5)]);
  expect([limits(soon), limits(late), left(late)]).toEqual([[], [1, 9], 5]);
});

test('taking the timer away calls off its last round, even after a reload', async () => {
  const table = open(1);
  wind(1);
  const again = openLocalTable(table.view().record, { think, bookmark: table.bookmark() });
  await again.finishAfter(null);
  expect([limits(again), again.view().timer]).toEqual([[1, null], null]);
});

test('a round limit that is set after time is up takes the place of the timer', async () => {
  const table = open(1);
  wind(1);
  await table.finishIn(3);
  wind(60);
  expect([limits(table), table.view().timer]).toEqual([[1, 3], null]);
});

test('undo gives no time back, and the last round stands', async () => {
  const table = open(1);
  await takeTurns(table, 2);
  wind(1);
  table.undo();
  expect(table.view().state).toMatchObject({ round: 1, rules: { maxRounds: 2 } });
  expect(left(table)).toBe(0);
});

test('time that is set in the middle of a game is not the length that a rematch gets', async () => {
  const table = open(60);
  await takeTurns(table, 1);
  await table.finishAfter(5);
  expect([left(table), table.bookmark().minutes]).toEqual([5, 60]);
  await expect(table.finishAfter(601)).rejects.toThrow('1 to 600');
});
