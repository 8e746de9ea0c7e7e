import { luckOf } from '@freehold/engine';
import { given } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { chartFor, lightingOf } from './index.ts';

const roll = { type: 'roll', seat: 0 };
const before = given({ players: [{ name: 'Ada', cash: 10 }, 'Bo'], dice: [[3, 3]] });
const chart = chartFor(before.state);
const last = { before: before.state, command: roll, luck: luckOf(before.record) };

test('a roll is traced through the automatic states, and only what is legal is marked', () => {
  expect(lightingOf(chart, { state: before.after(roll).state, last })).toEqual({
    current: 'purchase',
    command: 'roll',
    visited: ['roll', 'rolling', 'doubles', 'moving', 'landing', 'purchase'],
    taken: [
      'roll.roll',
      'rolling.rolledDouble',
      'doubles.otherwise',
      'moving.otherwise',
      'landing.deedIsForSale',
    ],
    legal: ['purchase.decline'],
  });
});

test('the free moves of a group are legal in its waits', () => {
  expect(lightingOf(chart, { state: before.state, last: null }).legal).toEqual([
    'ready.offer',
    'ready.propose-stop',
    'ready.resign',
    'roll.roll',
  ]);
});

test('a step that the rules no longer give lights its state, with no trace', () => {
  expect(lightingOf(chart, { state: before.state, last })).toMatchObject({
    current: 'roll',
    visited: [],
    taken: [],
  });
});
