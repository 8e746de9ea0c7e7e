import { readGame } from '@freehold/formats';
import { expect, test, vi } from 'vitest';
import { openReplay } from './replay.ts';
import { EVERY_LINE, filterLog, filterLogInBackground } from './search.ts';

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

test('a search in the background finds the same, and one that is stopped says nothing', async () => {
  const [replay, stopped] = [openReplay(value.record), vi.fn()];
  filterLogInBackground(replay, { ...EVERY_LINE, text: '$50' }, stopped)();
  const log = await new Promise((found) =>
    filterLogInBackground(replay, { ...EVERY_LINE, text: 'B&O' }, found),
  );
  expect(log.around(0, 99)).toEqual(search('B&O').around(0, 99));
  expect(stopped).not.toHaveBeenCalled();
});

test('the next match after the last is the first, and the other way round', () => {
  expect([search('B&O').next(8, 1), search('B&O').next(1, -1), search('$50').next(9, 1)]).toEqual([1, 8, 6]);
  expect(search('$50').next(6, 1)).toBeNull();
});
