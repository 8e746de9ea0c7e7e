import { given, holding } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { expect, test } from 'vitest';
import { decisionOf } from './decision.ts';
import { describeRaising } from './raising.ts';

/** What is suggested to Ada once she has landed on Boardwalk. */
function suggestion(ada, bo = {}) {
  const players = [
    { name: 'Ada', at: 36, ...ada },
    { name: 'Bo', ...bo },
  ];
  const { state } = given({ players, dice: [[1, 2]] }).after('roll');
  const plan = decisionOf(state).raising?.plan ?? null;
  return plan && textOf(describeRaising(state, plan));
}

test('a way to raise a price is suggested only where it is needed and would be enough', () => {
  expect(suggestion({ cash: 350, owns: holding([5]) })).toBe('Mortgage Reading Railroad to raise $100.');
  expect(suggestion({ cash: 400, owns: holding([5]) })).toBeNull();
  expect(suggestion({ cash: 299, owns: holding([5]) })).toBeNull();
});

test('a way to pay a debt calls a whole colour group by its name', () => {
  expect(suggestion({ cash: 90, owns: holding([1, 3], 1) }, { owns: holding([37, 39], 1) })).toBe(
    'Sell 2 buildings from the Brown group and mortgage the Brown group to raise $110.',
  );
});
