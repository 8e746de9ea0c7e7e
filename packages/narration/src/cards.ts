import { ATLANTIC_CITY, type Board, type Card, type DeckName } from '@freehold/engine';
import { asPhrase, plural, t, textOf, type Phrase } from '@freehold/i18n';
import { formatMoney, money } from './money.ts';
import { describeNextDeed, jailName, nameOf, translateStock } from './names.ts';

const STANDARD_TEXTS = new Set(
  Object.values(ATLANTIC_CITY.decks).flatMap((deck) => deck.map(({ text }) => text)),
);

const HOLES = /\{(\w+)\}/g;

const SUM_AND_STOP = /(\{(?:amount|house|hotel)\})\./g;

/** Records hold the standard cards' texts, so these cannot be given holes for the names that they use. */
const HOLES_AND_STANDARD_NAMES = /\{(\w+)\}|\bjail\b|the next (?:railroad|utility)/g;

/** A deck goes by the name of the first square that draws from it. */
export function deckTitle(board: Board, deck: DeckName): string {
  const first = board.squares.find((square) => square.kind === deck);
  return first ? nameOf(first) : deck === 'chance' ? t`Chance` : t`Chest`;
}

/** A card's text with its holes still open: its author's own, or if it is a stock card, in the player's language. */
export function cardWording(board: Board, card: Card): string {
  const holes = Object.fromEntries([...card.text.matchAll(HOLES)].map(([hole, name]) => [name, hole]));
  const next = card.effect === 'advance-nearest' ? describeNextDeed({ board }, card.kind) : '';
  return translateStock(card.text, { ...holes, jail: jailName({ board }), next }) ?? card.text;
}

/** What a card says, with its figures and the board's names filled in. A card with no text says what it does. */
export function cardText(board: Board, card: Card): string {
  if (!card.text) return describeEffect(board, card);
  const figures = new Map<string, string>();
  if ('to' in card) figures.set('square', nameOf(board.squares[card.to]));
  if ('spaces' in card) figures.set('spaces', String(card.spaces));
  if ('deck' in card) figures.set('deck', deckTitle(board, card.deck));
  if ('amount' in card) figures.set('amount', formatMoney({ board }, card.amount));
  if ('house' in card) figures.set('house', formatMoney({ board }, card.house));
  if ('hotel' in card) figures.set('hotel', formatMoney({ board }, card.hotel));
  const ownName = (): string =>
    card.effect === 'advance-nearest' ? describeNextDeed({ board }, card.kind) : jailName({ board });
  const wording = cardWording(board, card);
  const text =
    board.currencyAfter && board.currency.endsWith('.') ? wording.replace(SUM_AND_STOP, '$1') : wording;
  return text.replace(
    STANDARD_TEXTS.has(wording) ? HOLES_AND_STANDARD_NAMES : HOLES,
    (found, hole?: string) => (hole ? (figures.get(hole) ?? found) : ownName()),
  );
}

/** What a card says, with its amount marked as money. */
export function cardPhrase(board: Board, card: Card): Phrase {
  const text = cardText(board, card);
  if (!('amount' in card)) return asPhrase(text);
  const sum = money({ board }, card.amount);
  return text.split(textOf(sum)).flatMap((words, place) => [...(place > 0 ? sum : []), ...asPhrase(words)]);
}

function describeEffect(board: Board, card: Card): string {
  const amount = formatMoney({ board }, 'amount' in card ? card.amount : 0);
  switch (card.effect) {
    case 'advance':
      return t`Go on to ${nameOf(board.squares[card.to])}.`;
    case 'advance-nearest':
      return t`Go on to ${describeNextDeed({ board }, card.kind)}.`;
    case 'move-back':
      return t`Go back ${plural(card.spaces, '# square', '# squares')}.`;
    case 'move-forward':
      return t`Go forward ${plural(card.spaces, '# square', '# squares')}.`;
    case 'move-back-to':
      return t`Go back to ${nameOf(board.squares[card.to])}.`;
    case 'pay-or-draw':
      return t`Pay ${amount}, or draw from ${deckTitle(board, card.deck)}.`;
    case 'go-to-jail':
      return t`Off to ${jailName({ board })}.`;
    case 'get-out-of-jail':
      return t`Keep this card to walk out of ${jailName({ board })}, or trade it.`;
    case 'collect':
      return t`Collect ${amount}.`;
    case 'pay':
      return t`Pay ${amount}.`;
    case 'pay-each-player':
      return t`Pay each player ${amount}.`;
    case 'collect-from-each-player':
      return t`Collect ${amount} from each player.`;
    case 'repairs':
      return t`Pay ${formatMoney({ board }, card.house)} for each house and ${formatMoney({ board }, card.hotel)} for each hotel.`;
  }
}
