import { BOARDS } from '@freehold/engine';
import { given } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { expect, test } from 'vitest';
import { printedFigure, squareCard } from './squares.ts';

const stateOf = (position) => given({ players: ['Ada', 'Bo'], ...position }).state;
const labelsOf = ({ rents, costs }) => [...rents, ...costs].map(({ label }) => label);

test('a street with one rent, in a game with no mortgages, has a deed of three lines', () => {
  const card = squareCard(stateOf({ board: BOARDS.playground }), 23);
  expect([...card.rents, ...card.costs].map(({ label, value }) => `${label} ${value}`)).toEqual([
    'Rent 5 ★',
    'With the whole group 10 ★',
    'Price 5 ★',
  ]);
});

test('where a hotel follows three houses, a deed has no line for four', () => {
  const labels = labelsOf(squareCard(stateOf({ options: { housesPerHotel: 3 } }), 39));
  expect(labels.slice(4, 6)).toEqual(['With 3 houses', 'With a hotel']);
});

test('a percentage tax says its share, and its ceiling if it has one', () => {
  const capped = stateOf({ options: { taxPercent: 10 } });
  expect(textOf(squareCard(capped, 4).status)).toBe(
    'Pay 10% of your cash, deeds and buildings, or $200 if that is less.',
  );
  expect([printedFigure(capped, 4), printedFigure(capped, 38)[0]]).toEqual([['10% or $200', '10%'], '$100']);
  const squares = capped.board.squares.with(38, { kind: 'tax', name: 'Tithe', amount: 0, percent: 5 });
  const open = stateOf({ board: { ...capped.board, squares } });
  expect(textOf(squareCard(open, 38).status)).toBe('Pay 5% of your cash, deeds and buildings.');
});

test('a bonus square shows what it pays', () => {
  const state = stateOf({ board: BOARDS.playground });
  expect([textOf(squareCard(state, 12).status), printedFigure(state, 12)[0]]).toEqual([
    'Collect 2 ★ from the bank.',
    '+2 ★',
  ]);
});
