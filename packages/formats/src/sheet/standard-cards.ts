import {
  ATLANTIC_CITY,
  atScale,
  layoutOf,
  MAX_AMOUNT,
  OPTIONS,
  type Board,
  type Card,
  type Money,
  type OptionName,
  type Options,
} from '@freehold/engine';
import { tidyBoard } from '../board/board-shape.ts';
import { effectFlaws } from '../board/check-decks.ts';
import { defaultWordsOf } from '../board/defaults.ts';

const STANDARD = ATLANTIC_CITY;
const SCALED_OPTIONS = ['startingCash', 'salary', 'jailFine', 'minimumBid'] as const;

/** An average price from about 30 to 600, which a few of the standard deeds could have, leaves the money as it is. */
function scalerFor(board: Board): (amount: Money) => Money {
  const layout = layoutOf(board);
  const hundred = atScale(layout, 100);
  return (amount) =>
    hundred >= 20 && hundred <= 200 ? amount : Math.min(atScale(layout, amount), MAX_AMOUNT);
}

function scaledCard(card: Card, scale: (amount: Money) => Money): Card {
  if (card.effect === 'repairs') return { ...card, house: scale(card.house), hotel: scale(card.hotel) };
  if ('amount' in card) {
    const paying = { ...card, amount: scale(card.amount) };
    return { ...paying, id: defaultWordsOf(paying).id };
  }
  if (card.effect !== 'advance-nearest' || !card.diceMultiplier) return card;
  const rolling = { ...card, diceMultiplier: scale(card.diceMultiplier) };
  // The standard text spells its figure out.
  return rolling.diceMultiplier === card.diceMultiplier ? card : { ...rolling, ...defaultWordsOf(rolling) };
}

/** A ring with the standard cards that work on it, and the standard money where it states none, both at its own scale. */
export function withStandardCards(ring: Omit<Board, 'decks'>): Board {
  const board = { ...ring, decks: STANDARD.decks };
  const scale = scalerFor(board);
  const usable = (deck: readonly Card[]): Card[] =>
    deck.filter((card) => effectFlaws(card, board).next().done).map((card) => scaledCard(card, scale));
  const scaled = SCALED_OPTIONS.map((name) => [name, scale(OPTIONS[name].default)]);
  const options = Object.entries({ ...Object.fromEntries(scaled), ...ring.options }).filter(
    ([name, value]) => value !== OPTIONS[name as OptionName].default,
  );
  return tidyBoard({
    ...board,
    options: Object.fromEntries(options) as Partial<Options>,
    decks: { chance: usable(STANDARD.decks.chance), chest: usable(STANDARD.decks.chest) },
  });
}
