import { BOARDS, isDeed, type Board } from '@freehold/engine';
import { expect, test } from 'vitest';
import { cardText } from './cards.ts';
import { formatMoney, moneySpellings, shortMoney } from './money.ts';

const standard = BOARDS['atlantic-city'];
const large: Board = {
  ...standard,
  squares: standard.squares.map((square) => (isDeed(square) ? { ...square, price: 2e6 } : square)),
};
const danish: Board = { ...standard, currency: 'kr', currencyAfter: true };

test.each([
  [standard, 1500, '$1,500'],
  [standard, -20, '-$20'],
  [standard, -0.2, '$0'],
  [danish, 1500, '1,500 kr'],
  [danish, -1500, '-1,500 kr'],
  [large, 1_234_567, '$1,234,567'],
])('an amount in full has its sign where the board puts it (%#)', (board, amount, text) => {
  expect(formatMoney({ board }, amount)).toBe(text);
});

test.each([
  [999, '$999'],
  [20_000, '$20K'],
  [600_000, '$600K'],
  [999_999, '$999K'],
  [1_200_000, '$1.2M'],
  [1_150_000, '$1.15M'],
  [1_999_999, '$1.99M'],
  [15_000_000, '$15M'],
  [-12_340_000, '-$12.3M'],
  [2_500_000_000, '$2,500M'],
])('on a board in millions, %i is %s for short, and is never rounded up', (amount, text) => {
  expect(shortMoney({ board: large }, amount)).toBe(text);
});

test('a fortune on a board of small sums is still written in full', () => {
  expect(shortMoney({ board: standard }, 123_456)).toBe('$123,456');
});

test.each(['K', 'M'])('where the sign is %s, no letter is a multiplier', (currency) => {
  const board = { ...large, currency };
  expect(moneySpellings({ board }, 1_200_000)).toEqual([
    `${currency}1,200,000`,
    `${currency}1200000`,
    '1200000',
  ]);
});

test('an amount gives up its comma, then its sign, then its digits', () => {
  expect(moneySpellings({ board: danish }, 12_500)).toEqual([
    '12,500 kr',
    '12500 kr',
    '12500',
    '12.5K',
    '12K',
  ]);
});

test('a sign that ends in a point ends its sentence too', () => {
  const board = { ...BOARDS.london, currency: 'kr.', currencyAfter: true };
  const card = { id: 'fee', effect: 'pay', amount: 1000 } as const;
  expect(cardText(board, { ...card, text: 'Pay {amount}. Sorry.' })).toMatch(/^Pay 1,000\skr\. Sorry\.$/);
  expect(cardText(board, { ...card, text: '' })).toMatch(/^Pay 1,000\skr\.$/);
});
