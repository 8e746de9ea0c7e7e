import { DECK_NAMES, layoutOf, nearest } from '@freehold/engine';
import type { Board, Card, DeckName, SquareIndex } from '@freehold/engine';
import { list, plural, t } from '@freehold/i18n';
import { inside, unworkable } from '../problem.ts';
import { fold } from '../text/fold.ts';
import { quoted } from '../text/wording.ts';

/** The figure of a card that each mark in its text stands for. */
const PLACEHOLDERS = { square: 'to', amount: 'amount', house: 'house', hotel: 'hotel', spaces: 'spaces' };

function badCard(message: string): never {
  return unworkable([], message);
}

/** Rejects cards that point nowhere, decks that run dry, and draws that could go on for ever. */
export function assertDecks(board: Board): void {
  const { kinds } = layoutOf(board);
  for (const deck of DECK_NAMES) {
    const cards = board.decks[deck];
    cards.forEach((card, place) => inside(['decks', deck, place], () => assertCard(card, cards, board)));
    if (!kinds.includes(deck) || cards.some(({ effect }) => effect !== 'get-out-of-jail')) continue;
    unworkable(
      ['squares', kinds.indexOf(deck)],
      cards.length === 0
        ? t`This square draws from the ${deck} deck, which has no cards.`
        : t`This square draws from the ${deck} deck, which would be empty once its jail cards are held.`,
    );
  }
  assertDrawsEnd(board);
}

function assertCard(card: Card, deck: readonly Card[], board: Board): void {
  const { size, jail, kinds } = layoutOf(board);
  if (card.effect === 'advance' && card.to >= size) {
    badCard(t`This card goes to square ${card.to}, but the squares run from 0 to ${size - 1}.`);
  }
  if (card.effect === 'advance-nearest') {
    if (!kinds.includes(card.kind))
      badCard(t`This card goes to the nearest ${card.kind}, but there is none.`);
    if (card.rentMultiplier !== undefined && card.diceMultiplier !== undefined) {
      badCard(t`A card may have rentMultiplier or diceMultiplier, but not both.`);
    }
  }
  if (card.effect === 'move-back' && card.spaces >= size) {
    badCard(t`This card goes back ${card.spaces} squares, but the ring has only ${size}.`);
  }
  if (card.effect.endsWith('-jail') && jail === null)
    badCard(t`This card is about jail, but there is no jail.`);
  for (const [mark, figure] of Object.entries(PLACEHOLDERS)) {
    if (card.text.includes(`{${mark}}`) && !(figure in card)) {
      badCard(t`This card's text has {${mark}}, but its effect, ${card.effect}, has no such figure.`);
    }
  }
  const first = deck.find(({ id }) => id === card.id) as Card;
  if (effectOf(first) !== effectOf(card))
    badCard(t`Two cards called ${quoted(card.id)} do different things.`);
  if (card.id.includes('#')) badCard(t`The id ${quoted(card.id)} holds a #, which marks one copy of a card.`);
  if (fold(card.id) === '') badCard(t`The id ${quoted(card.id)} needs a letter or a digit.`);
}

/** What a card does, as text that can be compared. */
function effectOf(card: Card): string {
  return JSON.stringify({ ...card, text: '' }, Object.keys(card).sort());
}

/** The card square that a card leads to from a square, where the player draws again; otherwise `null`. */
function drawAfter(card: Card, from: SquareIndex, board: Board): SquareIndex | null {
  const layout = layoutOf(board);
  let to: SquareIndex | null = null;
  if (card.effect === 'advance') to = card.to;
  if (card.effect === 'advance-nearest') to = nearest(layout, from, card.kind);
  if (card.effect === 'move-back') to = (from - card.spaces + layout.size) % layout.size;
  return to !== null && DECK_NAMES.includes(layout.kinds[to] as DeckName) ? to : null;
}

/**
 * Decks come round in order, so a run of draws ends if it meets a card that stops it on every square of the run. This
 * strikes out the squares where that holds, and rejects any loop among the rest. Jail cards may be out of the deck.
 */
function assertDrawsEnd(board: Board): void {
  const { kinds } = layoutOf(board);
  const cardsAt = (square: SquareIndex): Card[] =>
    board.decks[kinds[square] as DeckName].filter(({ effect }) => effect !== 'get-out-of-jail');
  let looping = [...kinds.keys()].filter((square) => DECK_NAMES.includes(kinds[square] as DeckName));
  for (let before = Infinity; looping.length < before;) {
    before = looping.length;
    const left = new Set<SquareIndex | null>(looping);
    const goesOn = (card: Card, from: SquareIndex): boolean => left.has(drawAfter(card, from, board));
    const endless = DECK_NAMES.filter((deck) => {
      const squares = looping.filter((square) => kinds[square] === deck);
      return (
        squares.length > 0 && cardsAt(squares[0]).every((card) => squares.some((from) => goesOn(card, from)))
      );
    });
    looping = looping.filter(
      (square) =>
        endless.includes(kinds[square] as DeckName) && cardsAt(square).some((card) => goesOn(card, square)),
    );
  }
  if (looping.length === 0) return;
  unworkable(
    ['decks', kinds[looping[0]]],
    t`These cards could move a player for ever, drawing again at ${plural(looping.length, 'square', 'squares')} ${list(looping.map(String))}. Add one that ends the move.`,
  );
}
