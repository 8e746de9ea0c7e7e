import { readGame } from '@freehold/formats';
import { expect, test, vi } from 'vitest';
import { openCursor } from './cursor.ts';
import { openSearch } from './live-search.ts';
import { openReplay } from './replay.ts';
import { EVERY_LINE, filterLog } from './search.ts';

const { value } = await readGame(
  `players: [{ name: Ada, at: 19 }, { name: Bo, at: 34 }]
dice: [[2, 4], [1, 2]]
moves: [roll, buy, end, roll, buy, offer Ada give $50 get B&O RR, reject, offer Ada give $500 get 25, reject]`,
  'game.yaml',
  { seed: 1 },
);
const search = (text) => filterLog(openReplay(value.record), { ...EVERY_LINE, text });

test.each([
  ['B&O', [1, 2, 6, 8]],
  ['b. & o.', [1, 2, 6, 8]],
  ['$50', [6]],
  ['£350', [5]],
  ['500', [8]],
  ['2+4', [1]],
  ['24', []],
  ['bo park', [4, 5]],
])('%j is found in the steps %j', (text, steps) => {
  expect(
    search(text)
      .around(0, 99)
      .lines.map(({ step }) => step),
  ).toEqual(steps);
});

test('a live search gives way to the next, and goes to a match that was asked for while it ran', async () => {
  const cursor = openCursor(openReplay(value.record));
  const [live, listener] = [openSearch(cursor), vi.fn()];
  live.subscribe(listener);
  live.filterBy({ text: 'jail' });
  live.filterBy({ text: '$50' });
  live.goToNext(1);
  expect([live.view().isSearching, cursor.view().step]).toEqual([true, 0]);

  await expect.poll(() => cursor.view().step).toBe(6);
  const ended = listener.mock.calls.map(([view]) => view).filter(({ isSearching }) => !isSearching);
  expect(ended.map(({ log }) => log.around(0, 99))).toEqual([search('$50').around(0, 99)]);
});

test('the next match after the last is the first, and the other way round', () => {
  expect([search('B&O').next(8, 1), search('B&O').next(1, -1), search('$50').next(9, 1)]).toEqual([1, 8, 6]);
  expect(search('$50').next(6, 1)).toBeNull();
});
