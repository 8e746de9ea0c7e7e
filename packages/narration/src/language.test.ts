import { BOARDS } from '@freehold/engine';
import { defaultWordsOf, parseAmount, parseTypedAmount } from '@freehold/formats';
import { ENGLISH, useLanguage } from '@freehold/i18n';
import { compileLanguages } from '@freehold/languages';
import { afterEach, describe, expect, test } from 'vitest';
import { cardText, formatMoney, nameOf, shortMoney } from './index.ts';

const LANGUAGES = Object.fromEntries(compileLanguages().map((language) => [language.locale, language]));
const classic = BOARDS['atlantic-city'];
const toJail = classic.decks.chance.find(({ effect }) => effect === 'go-to-jail');
const spaced = (text) => text.replace(/\s/g, ' ');

afterEach(() => useLanguage(ENGLISH));

describe.each(Object.keys(LANGUAGES))('in %s', (code) => {
  test('every built-in card is translated, with its holes filled', () => {
    const texts = () =>
      Object.values(BOARDS).flatMap((board) =>
        [...board.decks.chance, ...board.decks.chest].map((card) => cardText(board, card)),
      );
    const beginnings = texts().map((text) => text.slice(0, 14));
    useLanguage(LANGUAGES[code]);
    expect(texts().filter((text, place) => text.startsWith(beginnings[place]) || /[{}]/.test(text))).toEqual(
      [],
    );
  });

  test("an author's words are left alone, even beside a stock sentence, and their jail is named", () => {
    useLanguage(LANGUAGES[code]);
    const own = { id: 'own', effect: 'collect', amount: 5, text: 'Out of jail at last. Collect {amount}.' };
    expect(cardText(classic, own)).toBe(
      `Out of jail at last. Collect ${formatMoney({ board: classic }, 5)}.`,
    );
    expect(['Boardwalk', 'Our Free Parking'].map((name) => nameOf({ name }))).toEqual([
      'Boardwalk',
      'Our Free Parking',
    ]);
    const board = { ...classic, squares: classic.squares.with(10, { kind: 'jail', name: 'Black Hole' }) };
    expect(cardText(board, toJail)).toContain('Black Hole');
  });

  test('a card that its file gave no text keeps its multiplier', () => {
    useLanguage(LANGUAGES[code]);
    const effect = { effect: 'advance-nearest', kind: 'railroad', rentMultiplier: 7 };
    expect(cardText(classic, { ...effect, ...defaultWordsOf(effect) })).toMatch(/^(?!Go on).*7/);
  });

  test('every amount that is shown can be typed back in a form', () => {
    useLanguage(LANGUAGES[code]);
    for (const board of [...Object.values(BOARDS), { ...classic, currency: 'kr.', currencyAfter: true }])
      for (const amount of [0, 7, 1500, 12_500, 1_250_000])
        for (const write of [formatMoney, shortMoney])
          expect(parseTypedAmount(write({ board }, amount), board.currency).value).toBe(amount);
  });
});

test.each([
  ['de', '-12.500 $', '12.500 €', '12.500 ★'],
  ['fr', '-12 500 $', '12 500 €', '12 500 ★'],
  ['pt-BR', '-$ 12.500', '€ 12.500', '12.500 ★'],
])('in %s the locale places a currency’s symbol, and the board any other sign', (code, ...written) => {
  useLanguage(LANGUAGES[code]);
  const sums = [
    [classic, -12_500],
    [BOARDS.germany, 12_500],
    [BOARDS.playground, 12_500],
  ];
  expect(sums.map(([board, amount]) => spaced(formatMoney({ board }, amount)))).toEqual(written);
});

test('in German a form takes no comma for thousands, and the notation no point', () => {
  useLanguage(LANGUAGES.de);
  expect([parseTypedAmount('1.500').value, parseAmount('1,500').value]).toEqual([1500, 1500]);
  expect([parseTypedAmount('1,500').ok, parseAmount('1.500').ok]).toEqual([false, false]);
  expect(parseTypedAmount('1,500').problem.message).toMatch(/"1,500".*15\.000/);
  expect(cardText(BOARDS.germany, toJail)).toMatch(/ins Gefängnis/i);
});
