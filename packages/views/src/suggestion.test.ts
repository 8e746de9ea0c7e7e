import { NO_ITEMS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { expect, test } from 'vitest';
import { tradeShifts } from './help.ts';
import { suggestTrade } from './suggestion.ts';
import { draftCommand } from './trade.ts';

const at = ({ state }, hints = true) => ({ state, seats: [0], deciding: 0, features: { hints } });
const table = given({
  players: [
    { name: 'Ada', owns: holding([11, 13, 16, 18, 21, 26]) },
    { name: 'Bo', owns: holding([19, 23, 24]) },
    { name: 'Cy', owns: holding([14, 27, 29]) },
    { name: 'Di', owns: holding([5, 15, 25, 35]) },
  ],
  dice: [[1, 2]],
});

test('suggests a legal trade that helps both sides, and says why in figures', () => {
  const { draft, why } = suggestTrade(at(table), 0);
  expect(table.after(draftCommand(draft)).state.wait).toEqual({ to: 'offer', seat: draft.to });
  for (const { before, after } of tradeShifts(at(table), draft)) expect(after).toBeGreaterThan(before);
  expect(textOf(why)).toMatch(
    /^Suggestion 1 of \d\. Ada would .*\$\d+.* Chance of winning: Ada \d+% to \d+%/,
  );
});

test('gives the next when asked again, and the first after the last', () => {
  const first = suggestTrade(at(table), 0);
  const count = Number(/of (\d)/.exec(textOf(first.why))[1]);
  const drafts = [first.draft];
  while (drafts.length <= count) drafts.push(suggestTrade(at(table), 0, drafts.at(-1)).draft);
  expect(new Set(drafts.map((draft) => JSON.stringify(draft))).size).toBe(count);
  expect(drafts.at(-1)).toEqual(first.draft);
});

test('answers an open offer with a counter', () => {
  const asked = table.after({
    type: 'offer',
    seat: 1,
    to: 0,
    give: NO_ITEMS,
    get: { ...NO_ITEMS, squares: [21] },
  });
  const { draft } = suggestTrade(at(asked), 0);
  expect(draft).toMatchObject({ from: 0, to: 1, counter: true });
  expect(asked.after(draftCommand(draft)).state.wait).toEqual({ to: 'offer', seat: 1 });
});

test.each([
  ['nobody has a deed', at(given({ players: ['Ada', 'Bo'] })), /^There is no trade now that would help Ada/],
  ['an auction is on', at(table.after('roll', 'decline')), /auction|bid/],
  ['the table gives no help', at(table, false), /no help/],
])('says why there is none when %s', (_, view, words) => {
  const { draft, why } = suggestTrade(view, 0);
  expect([draft, textOf(why)]).toEqual([null, expect.stringMatching(words)]);
});
