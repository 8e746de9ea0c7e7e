import { DECK_NAMES, type Board, type Card, type Square } from '@freehold/engine';

/** The largest multiplier that a record of version 1 may hold. */
const LARGEST_FIRST_MULTIPLIER = 10_000;

function isNewSquare(square: Square): boolean {
  if (square.kind === 'street') return square.rents.length === 1;
  if (square.kind === 'utility') return square.multipliers.some((each) => each > LARGEST_FIRST_MULTIPLIER);
  return square.kind === 'bonus' || (square.kind === 'tax' && square.percent !== undefined);
}

function isNewCard(card: Card): boolean {
  if (card.effect === 'advance-nearest') return (card.diceMultiplier ?? 0) > LARGEST_FIRST_MULTIPLIER;
  return card.effect === 'move-forward' || card.effect === 'move-back-to' || card.effect === 'pay-or-draw';
}

/** Whether a board holds anything that a record of version 1 has no place for. */
export function usesEditions({ currencyAfter, options, squares, decks }: Board): boolean {
  return (
    currencyAfter !== undefined ||
    options !== undefined ||
    squares.some(isNewSquare) ||
    DECK_NAMES.some((deck) => decks[deck].some(isNewCard))
  );
}
