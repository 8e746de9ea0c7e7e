import { expect, test } from 'vitest';
import { RULE_SETS } from '../setup/rule-sets.ts';
import { BOARDS } from './built-in.ts';
import { layoutOf } from './layout.ts';
import { atScale } from './scale.ts';

test.each([
  [0, [1, 10, 50]],
  [3, [1, 1, 1]],
  [20, [1, 1, 5]],
  [160, [1, 10, 50]],
  [280, [1, 10, 50]],
  [4064, [20, 200, 1000]],
  [2_032_000, [10_000, 100_000, 500_000]],
])('where a deed costs %i on average, 1, 10 and 50 come to %j', (averagePrice, amounts) => {
  expect([1, 10, 50].map((amount) => atScale({ averagePrice }, amount))).toEqual(amounts);
});

test("in simple, a railroad's rent follows its price only on a board with its own salary", () => {
  const rentOn = (board) => {
    const cut = RULE_SETS.simple.boardFrom(board);
    return cut.squares[layoutOf(cut).kinds.indexOf('railroad')].rents[0];
  };
  expect([BOARDS.millions, { ...BOARDS.millions, options: undefined }].map(rentOn)).toEqual([500_000, 50]);
});
