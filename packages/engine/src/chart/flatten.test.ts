import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { flatten } from './flatten.ts';

const chartWith = (state) => createMachine({ initial: 'a', states: { a: state, b: { id: 'b' } } });

test("a transition runs its own actions, then its target's entry actions", () => {
  const states = flatten(
    createMachine({
      initial: 'a',
      states: {
        a: { id: 'a', on: { buy: { actions: 'buy', target: 'b' } } },
        b: { id: 'b', entry: 'passTurn' },
      },
    }),
  );
  expect(
    states
      .get('a')
      .on.get('buy')
      .actions.map(({ name }) => name),
  ).toEqual(['buy', 'passTurn']);
});

test.each([
  ['a timer', { after: { 10: 'b' } }],
  ['an exit action', { exit: 'buy' }],
  ['a child actor', { invoke: { src: 'thing' } }],
  ['parallel states', { type: 'parallel', states: { x: {}, y: {} } }],
  ['a history state', { initial: 'x', states: { x: {}, y: { type: 'history' } } }],
  ['an entry action on a group', { entry: 'buy', initial: 'x', states: { x: {} } }],
  ['an inline guard', { on: { buy: { guard: () => true, target: 'b' } } }],
  ['an inline action', { on: { buy: { actions: () => {}, target: 'b' } } }],
  ['a misspelt action', { on: { buy: { actions: 'biy', target: 'b' } } }],
  ['a transition with no target', { on: { buy: { actions: 'buy' } } }],
  ['a self-transition that does not re-enter', { on: { buy: 'a' } }],
  ['two transitions for one command', { on: { buy: [{ guard: 'mayBuy', target: 'b' }, { target: 'b' }] } }],
  ['a wildcard', { on: { '*': 'b' } }],
  ['a choice with no fallback', { always: { guard: 'inJail', target: 'b' } }],
])('the flattener throws on %s', (_, state) => {
  expect(() => flatten(chartWith(state))).toThrow('The flattener does not know');
});
