import { expect, test } from 'vitest';
import { wholeNumber } from './whole-number.ts';

test.each(['10000', '10,000', '10_000', ' 10000 '])('%j is ten thousand', (text) => {
  expect(wholeNumber()(text)).toBe(10_000);
});

test.each(['', '1.5', '1,5', '-1', '0x10', '12abc', '99999999999999999999'])('%j is refused', (text) => {
  expect(() => wholeNumber()(text)).toThrow('whole number');
});
