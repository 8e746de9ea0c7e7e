import type { Card } from '../board/board.ts';

/** The name by which a script picks exactly this card: its id, with `#2` or the like where the deck has copies. */
export function scriptNameOf(deck: readonly Card[], card: number): string {
  const copies = [...deck.keys()].filter((other) => deck[other].id === deck[card].id);
  return copies.length > 1 ? `${deck[card].id}#${copies.indexOf(card) + 1}` : deck[card].id;
}

/** The first of some cards that a script's name picks. A bare id picks any copy. */
export function cardNamed(deck: readonly Card[], name: string, among: readonly number[]): number | undefined {
  return among.find((card) => deck[card].id === name || scriptNameOf(deck, card) === name);
}
