import {
  squareAfter,
  stepsByCard,
  type Board,
  type Card,
  type Layout,
  type SquareIndex,
} from '@freehold/engine';

/** Where a piece can come to rest once a square, and any cards that it leads to, have taken effect. */
export interface Arrival {
  /** `null` is in jail. */
  readonly square: SquareIndex | null;
  /** The "nearest" card that brought the piece there, since it changes the rent. */
  readonly card: Extract<Card, { effect: 'advance-nearest' }> | null;
  readonly chance: number;
}

/** A chance too small to change any sum of doubles that it is added to. */
export const NEGLIGIBLE = 1e-16;

const LONGEST_RUN_OF_CARDS = 10_000;

/** What can come of reaching a square by dice. Each card is an independent draw, and one with a choice is paid. */
export function arrivalsFrom(layout: Layout, decks: Board['decks'], reached: SquareIndex): Arrival[] {
  const arrivals: { -readonly [Key in keyof Arrival]: Arrival[Key] }[] = [];
  let drawing = new Map<SquareIndex, number>();

  function rest(square: Arrival['square'], card: Arrival['card'], chance: number): void {
    const same = arrivals.find((arrival) => arrival.square === square && arrival.card === card);
    if (same) same.chance += chance;
    else arrivals.push({ square, card, chance });
  }

  function cardsOn(square: SquareIndex): readonly Card[] {
    const kind = layout.kinds[square];
    return kind === 'chance' || kind === 'chest' ? decks[kind] : [];
  }

  function reach(square: SquareIndex, card: Card | null, chance: number): void {
    if (layout.kinds[square] === 'go-to-jail') rest(null, null, chance);
    else if (cardsOn(square).length === 0)
      rest(square, card?.effect === 'advance-nearest' ? card : null, chance);
    else if (chance > NEGLIGIBLE) drawing.set(square, (drawing.get(square) ?? 0) + chance);
  }

  function draw(square: SquareIndex, card: Card, chance: number): void {
    const steps = stepsByCard(layout, square, card);
    if (steps !== 0) reach(squareAfter(layout, square, steps), card, chance);
    else rest(card.effect === 'go-to-jail' ? null : square, null, chance);
  }

  reach(reached, null, 1);
  for (let run = 0; run < LONGEST_RUN_OF_CARDS && drawing.size > 0; run++) {
    const due = drawing;
    drawing = new Map();
    for (const [square, chance] of due) {
      const cards = cardsOn(square);
      for (const card of cards) draw(square, card, chance / cards.length);
    }
  }
  for (const [square, chance] of drawing) rest(square, null, chance);
  return arrivals;
}
