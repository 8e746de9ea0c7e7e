import type { Board, Card, CardEffect, DeckName } from '@freehold/engine';
import { cleanName, defaultWordsOf, LIMITS } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { rounded, scaleOf } from './suggestions.ts';

/** What a card's text may hold in place of each of its figures. */
const MARKS = {
  to: 'square',
  amount: 'amount',
  house: 'house',
  hotel: 'hotel',
  spaces: 'spaces',
  deck: 'deck',
};

/** The marks, such as `{amount}`, that a card's text may hold. */
export function marksOf(card: Card): string[] {
  return Object.entries(MARKS).flatMap(([figure, mark]) => (figure in card ? [`{${mark}}`] : []));
}

/** What a card does, without its id and its text. */
export function effectOf({ id: _id, text: _text, ...effect }: Card): CardEffect {
  return effect;
}

/** An effect with figures to begin from, in a board's money. Those that `like` has too are kept. */
export function freshEffect(
  board: Board,
  deck: DeckName,
  effect: Card['effect'],
  like?: CardEffect,
): CardEffect {
  const money = (standard: number): number => rounded(standard * scaleOf(board.squares));
  const amount = like && 'amount' in like ? like.amount : money(50);
  switch (effect) {
    case 'advance':
    case 'move-back-to':
      return { effect, to: like && 'to' in like ? like.to : 0 };
    case 'advance-nearest':
      return { effect, kind: board.squares.some(({ kind }) => kind === 'railroad') ? 'railroad' : 'utility' };
    case 'move-back':
    case 'move-forward':
      return { effect, spaces: like && 'spaces' in like ? like.spaces : 3 };
    case 'pay-or-draw':
      return { effect, amount, deck: deck === 'chance' ? 'chest' : 'chance' };
    case 'go-to-jail':
    case 'get-out-of-jail':
      return { effect };
    case 'collect':
    case 'pay':
    case 'pay-each-player':
    case 'collect-from-each-player':
      return { effect, amount };
    case 'repairs':
      return { effect, house: money(25), hotel: money(100) };
  }
}

/** Changes what a card does. It keeps words of its own, unless it now does another kind of thing. */
export function changeEffect(board: Board, deck: DeckName, place: number, effect: CardEffect): Board {
  const cards = board.decks[deck];
  const old = cards[place];
  const card = cardFor(effect, cards.toSpliced(place, 1));
  const keepsText = old.effect === effect.effect && old.text !== defaultWordsOf(old).text;
  return withDeck(board, deck, cards.with(place, keepsText ? { ...card, text: old.text } : card));
}

/** Changes what a card says. With no words, it says what it does. */
export function rewordCard(board: Board, deck: DeckName, place: number, text: string): Board {
  const card = board.decks[deck][place];
  const reworded = { ...card, text: cleanName(text) || defaultWordsOf(card).text };
  return withDeck(board, deck, board.decks[deck].with(place, reworded));
}

/** Why no card can be added to a deck; `null` if one can. */
export function obstacleToAddingCard(board: Board, deck: DeckName): string | null {
  return board.decks[deck].length < LIMITS.cardsInDeck
    ? null
    : t`A deck has ${LIMITS.cardsInDeck} cards at most.`;
}

/** Adds a card at the end of a deck. */
export function addCard(board: Board, deck: DeckName): Board {
  const cards = board.decks[deck];
  return withDeck(board, deck, [...cards, cardFor(freshEffect(board, deck, 'collect'), cards)]);
}

/** Puts a copy of a card after it. */
export function copyCard(board: Board, deck: DeckName, place: number): Board {
  const cards = board.decks[deck];
  return withDeck(board, deck, cards.toSpliced(place, 0, cards[place]));
}

/** Takes a card out of its deck. */
export function removeCard(board: Board, deck: DeckName, place: number): Board {
  return withDeck(board, deck, board.decks[deck].toSpliced(place, 1));
}

function withDeck(board: Board, deck: DeckName, cards: readonly Card[]): Board {
  return { ...board, decks: { ...board.decks, [deck]: cards } };
}

/** A card in plain words, with an id that it shares only with cards that do the same. */
function cardFor(effect: CardEffect, others: readonly Card[]): Card {
  const words = defaultWordsOf(effect);
  const doing = (one: CardEffect): string => JSON.stringify(one, Object.keys(one).sort());
  const isTaken = (id: string): boolean =>
    others.some((other) => other.id === id && doing(effectOf(other)) !== doing(effect));
  let { id } = words;
  for (let variant = 2; isTaken(id); variant++) id = `${words.id}-${variant}`;
  return { id, text: words.text, ...effect };
}
