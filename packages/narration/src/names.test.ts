import { BOARDS } from '@freehold/engine';
import { expect, test } from 'vitest';
import { cardText } from './cards.ts';
import { describeJailCards, describeNextDeed, jailName } from './names.ts';

const standard = BOARDS['atlantic-city'];
const withJail = (name) => ({ ...standard, squares: standard.squares.with(10, { kind: 'jail', name }) });

test.each([
  ['Jail / Just Visiting', 'jail', '2 jail cards'],
  ['Just Visiting / In Jail', 'jail', '2 jail cards'],
  ['Just Visiting', 'jail', '2 jail cards'],
  ['Gefängnis / Nur zu Besuch', 'Gefängnis', '2 Gefängnis cards'],
  ['The Naughty Step', 'The Naughty Step', '2 Naughty Step cards'],
  ['Alcatraz (visitors welcome)', 'Alcatraz', '2 Alcatraz cards'],
  ['Time-out', 'Time-out', '2 Time-out cards'],
])('a square called %s is "%s" in a sentence', (name, jail, cards) => {
  const board = withJail(name);
  expect([jailName({ board }), describeJailCards({ board }, 2)]).toEqual([jail, cards]);
});

test.each([
  ['atlantic-city', 'railroad', 'utility'],
  ['london', 'station', 'utility'],
  ['paris', 'gare', 'compagnie'],
  ['madrid', 'estación', 'compañía'],
  ['germany', 'Bahnhof', 'Werk'],
])('%s has the next %s and the next %s', (name, ...words) => {
  expect(['railroad', 'utility'].map((kind) => describeNextDeed({ board: BOARDS[name] }, kind))).toEqual(
    words.map((word) => `the next ${word}`),
  );
});

test('on the standard board, the standard cards read as they are stored', () => {
  const plain = Object.values(standard.decks)
    .flat()
    .filter(({ text }) => !text.includes('{'));
  expect(plain.map((card) => cardText(standard, card))).toEqual(plain.map(({ text }) => text));
});

test("a card in its author's own words is left as it was written", () => {
  const card = { id: 'off', effect: 'go-to-jail', text: 'Off to jail with you!' };
  expect(cardText(withJail('Alcatraz'), card)).toBe(card.text);
});

test.each([
  [{ effect: 'move-forward', spaces: 1, text: '' }, 'Go forward 1 square.'],
  [{ effect: 'move-back-to', to: 1, text: '' }, 'Go back to Badstraße.'],
  [{ effect: 'pay-or-draw', amount: 10, deck: 'chance', text: '' }, 'Pay 10 €, or draw from Ereignisfeld.'],
  [
    { effect: 'pay-or-draw', amount: 10, deck: 'chest', text: '{amount} or {deck}' },
    '10 € or Gemeinschaftsfeld',
  ],
])("a card has the board's names and money (%#)", (card, text) => {
  expect(cardText(BOARDS.germany, card)).toBe(text);
});
