import { NO_ITEMS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { review, winningChances } from './analysis.ts';

const gift = given({
  players: [
    { name: 'Ada', owns: holding([16]) },
    { name: 'Bo', owns: holding([18, 19]) },
  ],
}).after({ type: 'offer', seat: 0, to: 1, give: { ...NO_ITEMS, squares: [16] }, get: NO_ITEMS }, 'accept');
const walk = given({ rules: 'movement', players: ['Ada'] });

test('gives the chances by seat, also of a state that has been through JSON', () => {
  const [ada, bo] = winningChances(gift.state);
  expect(bo).toBeGreaterThan(0.7);
  expect(ada + bo).toBeCloseTo(1);
  expect(winningChances(JSON.parse(JSON.stringify(gift.state)))).toEqual([ada, bo]);
});

test('gives a whole review as plain data', () => {
  const whole = review(gift.record);
  expect(whole.findings).toMatchObject([{ step: 1, player: 'Ada', why: expect.stringContaining('Orange') }]);
  expect(whole.players[0].accuracy).toBeLessThan(50);
  expect(JSON.parse(JSON.stringify(whole))).toEqual(whole);
});

test.each([
  ['nothing', () => review(undefined), TypeError, /takes a game's record/],
  ['the text of a record', () => review('{"format":"freehold-record"}'), TypeError, /parseRecord/],
  ['a state for a record', () => review(gift.state), TypeError, /takes a game's record/],
  ['a record for a state', () => winningChances(gift.record), TypeError, /foldRecord/],
  ['a damaged record', () => review({ ...gift.record, entries: [{ step: 1 }] }), TypeError, /damaged/],
  ['a record without money', () => review(walk.record), RangeError, /without money/],
  ['a state without money', () => winningChances(walk.state), RangeError, /without money/],
])('says what is wrong with %s', (_, call, kind, message) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
});
