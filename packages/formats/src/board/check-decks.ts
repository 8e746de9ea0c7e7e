import { DECK_NAMES, layoutOf, squareAfter, stepsByCard } from '@freehold/engine';
import type { Board, Card, DeckName, SquareIndex } from '@freehold/engine';
import { list, plural, t } from '@freehold/i18n';
import type { Path } from '../problem.ts';
import { fold } from '../text/fold.ts';
import { quoted } from '../text/wording.ts';

/** Something that keeps a board from being played, and where it is. */
export type Flaw = readonly [path: Path, message: string];

/** The figure of a card that each mark in its text stands for. `{deck}` was once plain text, so any card may hold it. */
const PLACEHOLDERS = { square: 'to', amount: 'amount', house: 'house', hotel: 'hotel', spaces: 'spaces' };

/** Cards that point nowhere, decks that run dry, and draws that could go on for ever. */
export function* deckFlaws(board: Board): Generator<Flaw> {
  const { kinds } = layoutOf(board);
  for (const deck of DECK_NAMES) {
    const cards = board.decks[deck];
    for (const [place, card] of cards.entries()) {
      for (const message of [...effectFlaws(card, board), ...wordingFlaws(card, cards)])
        yield [['decks', deck, place], message];
    }
    if (!kinds.includes(deck) || cards.some(({ effect }) => effect !== 'get-out-of-jail')) continue;
    yield [
      ['squares', kinds.indexOf(deck)],
      cards.length === 0
        ? t`This square draws from the ${deck} deck, which has no cards.`
        : t`This square draws from the ${deck} deck, which would be empty once its jail cards are held.`,
    ];
  }
  yield* endlessDraws(board);
}

/** Why a card cannot do on a board what it says. */
export function* effectFlaws(card: Card, board: Board): Generator<string> {
  const { size, jail, kinds } = layoutOf(board);
  if ('to' in card && card.to >= size)
    yield t`This card goes to square ${card.to}, but the squares run from 0 to ${size - 1}.`;
  if (card.effect === 'advance-nearest') {
    if (!kinds.includes(card.kind)) yield t`This card goes to the nearest ${card.kind}, but there is none.`;
    if (card.rentMultiplier !== undefined && card.diceMultiplier !== undefined)
      yield t`A card may have rentMultiplier or diceMultiplier, but not both.`;
  }
  if (card.effect === 'move-back' && card.spaces >= size)
    yield t`This card goes back ${card.spaces} squares, but the ring has only ${size}.`;
  if (card.effect === 'move-forward' && card.spaces >= size)
    yield t`This card goes forward ${card.spaces} squares, but the ring has only ${size}.`;
  if (card.effect === 'pay-or-draw' && board.decks[card.deck]?.length === 0)
    yield t`This card offers one from the ${card.deck} deck, which has no cards.`;
  if (card.effect.endsWith('-jail') && jail === null) yield t`This card is about jail, but there is no jail.`;
}

function* wordingFlaws(card: Card, deck: readonly Card[]): Generator<string> {
  for (const [mark, figure] of Object.entries(PLACEHOLDERS)) {
    if (card.text.includes(`{${mark}}`) && !(figure in card))
      yield t`This card's text has {${mark}}, but its effect, ${card.effect}, has no such figure.`;
  }
  const first = deck.find(({ id }) => id === card.id) as Card;
  if (effectOf(first) !== effectOf(card)) yield t`Two cards called ${quoted(card.id)} do different things.`;
  if (card.id.includes('#')) yield t`The id ${quoted(card.id)} holds a #, which marks one copy of a card.`;
  if (fold(card.id) === '') yield t`The id ${quoted(card.id)} needs a letter or a digit.`;
}

/** What a card does, as text that can be compared. */
function effectOf(card: Card): string {
  return JSON.stringify({ ...card, text: '' }, Object.keys(card).sort());
}

/** The card square that a card leads to from a square, where the player draws again; otherwise `null`. */
function drawAfter(card: Card, from: SquareIndex, board: Board): SquareIndex | null {
  const layout = layoutOf(board);
  const steps = stepsByCard(layout, from, card);
  const to = squareAfter(layout, from, steps);
  return steps !== 0 && DECK_NAMES.includes(layout.kinds[to] as DeckName) ? to : null;
}

/**
 * Decks come round in order, so a run of draws ends if it meets a card that stops it on every square of the run. This
 * strikes out the squares where that holds, and finds any loop among the rest. Jail cards may be out of the deck.
 * A card that offers a draw stops the run, since the player may pay.
 */
function* endlessDraws(board: Board): Generator<Flaw> {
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
  yield [
    ['decks', kinds[looping[0]]],
    t`These cards could move a player for ever, drawing again at ${plural(looping.length, 'square', 'squares')} ${list(looping.map(String))}. Add one that ends the move.`,
  ];
}
