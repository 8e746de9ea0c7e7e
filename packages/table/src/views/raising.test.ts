import { given, holding } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { debtView } from './plans.ts';

test('a way to pay holds no mortgage that it could do without', () => {
  const players = [{ name: 'Ada', cash: 20, owns: holding([5, 39]) }, 'Bo'];
  const { state } = given({ players, dice: [[1, 3]] }).after('roll');
  expect(debtView(state).suggestion?.commands).toEqual([{ type: 'mortgage', seat: 0, square: 39 }]);
});
