import { chooseMove } from '@freehold/bots';
import { given, holding, playChecked, randomPosition } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { describeReason } from '@freehold/narration';
import { expect, test } from 'vitest';
import { explainMove } from './reasons.ts';

const items = (cash, ...squares) => ({ cash, squares, cards: 0 });
const table = (ada, bo = {}, more = {}) =>
  given({
    players: [
      { name: 'Ada', ...ada },
      { name: 'Bo', ...bo },
    ],
    ...more,
  });
const BUILT = { owns: holding([37, 39], 3) };
const onOrange = (ada, bo) => table({ at: 13, ...ada }, bo, { dice: [[1, 2]] }).after('roll');

test.each([
  [
    onOrange({}),
    { type: 'buy' },
    'worth-the-price',
    'St. James Place earns $14 a visit. Ada would hold 1 of the 3 Orange streets, which earn up to $600 as a whole group with three houses.',
  ],
  [
    onOrange({}, { cash: 500, owns: holding([18, 19]) }),
    { type: 'buy' },
    'blocks-group',
    'St. James Place is all that Bo lacks of the Orange group. If Bo got it for $180, the $320 left would buy 3 houses, taking the top Orange rent from $16 to $80.',
  ],
  [
    onOrange({ cash: 200 }, BUILT),
    { type: 'decline' },
    'keeps-reserve',
    'Paying $180 would leave only $20 for rents and houses. The highest rent to fear is $1,400, on Boardwalk.',
  ],
  [
    onOrange({}).after('decline'),
    { type: 'bid', amount: 50 },
    'worth-the-price',
    'St. James Place can be mortgaged for $90, so at $50 it is a sure gain.',
  ],
  [
    onOrange({}, { owns: holding([18, 19]) }).after('decline'),
    { type: 'bid', amount: 400 },
    'drives-price',
    'St. James Place is all that Bo lacks of the Orange group. A bid of $400 should be topped, and leave less for houses.',
  ],
  [
    table({ owns: holding([16, 18, 19]) }),
    { type: 'build', square: 19 },
    'three-houses',
    'For $100, a house takes the rent on New York Avenue from $32 to $80. Rents climb fastest up to the third house, which brings $600.',
  ],
  [
    table({ owns: [...holding([5]), ...holding([15], 'mortgaged')] }),
    { type: 'unmortgage', square: 15 },
    'restores-rent',
    'For $110, Pennsylvania Railroad earns its rent of $50 again, and $1,390 stays in hand.',
  ],
  [
    table({ cash: 150, at: 1, ...BUILT }, {}, { dice: [[1, 2]] }).after('roll'),
    { type: 'sell', square: 39 },
    'least-loss',
    'Selling from Boardwalk raises $100, and takes its rent from $1,400 to $600. Of the ways to find the $50 still needed, that loses the least.',
  ],
  [
    table({ inJail: true, at: 10 }, BUILT),
    { type: 'roll' },
    'safer-in-jail',
    'The highest rent to fear is $1,400, on Boardwalk. Waiting in jail keeps the $1,500 in hand safe for longer.',
  ],
])('a reason gives the figures of its position: %#', ({ state }, command, reason, expected) => {
  expect(textOf(describeReason(state, { command: { seat: 0, ...command }, reason }))).toBe(expected);
});

test('a refusal says what the deed would do for the rival, and to both chances', () => {
  const { state } = table({ owns: holding([16, 18]) }, { owns: holding([19]) }).after({
    type: 'offer',
    seat: 0,
    to: 1,
    give: items(300),
    get: items(0, 19),
  });
  const text = textOf(explainMove({ state, command: { type: 'reject', seat: 1 }, reason: 'gives-too-much' }));
  expect(text).toContain(
    'Bo would get too little in return. Ada would complete the Orange group, and the $1,200 left would buy 12 houses, taking the top Orange rent from $16 to $800.',
  );
  const [, before, after] = /Bo's chance of winning would go from (\d+)% to (\d+)%/.exec(text).map(Number);
  expect(after).toBeLessThan(before);
});

test('every choice of every level, on any board, has a reason with a figure in three sentences at most', () => {
  const faults = [];
  const told = new Set();
  for (let seed = 1; seed <= 24; seed++) {
    playChecked(seed, {
      position: randomPosition(seed, 12),
      choose(state) {
        const name = ['master', 'novice', 'steady', 'expert'][(state.wait.seat + seed) % 4];
        const move = chooseMove(name, state, { seed });
        if (['nothing-else', 'by-chance'].includes(move.reason)) return move.command;
        const phrase = told.has(move.reason) ? describeReason(state, move) : explainMove({ ...move, state });
        const words = textOf(phrase.filter(({ kind }) => kind !== 'square'));
        const isSound =
          /\d/.test(words) && !/undefined|NaN|Infinity|-\D?\d/.test(words.replace(/[a-z]-\d/g, ''));
        if (!isSound || words.split(/\. /).length > 3) faults.push(textOf(phrase));
        told.add(move.reason);
        return move.command;
      },
    });
  }
  expect(faults).toEqual([]);
  expect(told.size).toBeGreaterThan(22);
}, 60_000);
