import { isDeed, takesBuildings, type Board, type Card, type Square } from '@freehold/engine';
import { squareLabel } from '../notation/squares.ts';
import { tidyBoard } from './board-shape.ts';

/** Keys and values as a file will spell them. A key whose value is `undefined` is left out. */
export type Written = Readonly<Record<string, unknown>>;

/** A square by its name if that reads back as the square, and else by its index. */
export function labelOf(square: number, board: Board): string | number {
  const label = squareLabel(square, board);
  return label === String(square) ? square : label;
}

/** The board file that reads back as a board, less any group that has no squares. It extends no other. */
export function toBoardFile(board: Board): Written {
  const { groups, squares, decks } = board;
  const cardsOf = (deck: readonly Card[]): Written[] => deck.map((card) => cardInFile(card, board));
  return {
    ...tidyBoard(board),
    groups: groups.filter(({ id }) => squares.some((square) => isDeed(square) && square.group === id)),
    squares: squares.map(squareInFile),
    decks: { chance: cardsOf(decks.chance), chest: cardsOf(decks.chest) },
  };
}

function squareInFile(square: Square): Written {
  if (square.kind === 'tax' && square.percent) return { ...square, amount: square.amount || undefined };
  if (square.kind === 'street' && !takesBuildings(square))
    return { ...square, houseCost: square.houseCost || undefined };
  return { ...square };
}

function cardInFile({ id, text, ...card }: Card, board: Board): Written {
  const effect = card.effect === 'move-back-to' ? 'move-back' : card.effect;
  return { id, ...card, effect, to: 'to' in card ? labelOf(card.to, board) : undefined, text };
}
