import type { Board, Card, DeckName } from '@freehold/engine';
import { formatMoney } from './phrase.ts';

/** A deck goes by the name of the first square that draws from it. */
export function deckTitle(board: Board, deck: DeckName): string {
  return (
    board.squares.find((square) => square.kind === deck)?.name ?? (deck === 'chance' ? 'Chance' : 'Chest')
  );
}

/** What a card says, with its figures filled in. A card with no text says what it does. */
export function cardText(board: Board, card: Card): string {
  const figures = new Map<string, string>();
  if ('to' in card) figures.set('square', board.squares[card.to].name);
  if ('spaces' in card) figures.set('spaces', String(card.spaces));
  if ('amount' in card) figures.set('amount', formatMoney({ board }, card.amount));
  if ('house' in card) figures.set('house', formatMoney({ board }, card.house));
  if ('hotel' in card) figures.set('hotel', formatMoney({ board }, card.hotel));
  return (card.text || plainText(card)).replace(
    /\{(\w+)\}/g,
    (hole, name: string) => figures.get(name) ?? hole,
  );
}

function plainText(card: Card): string {
  switch (card.effect) {
    case 'advance':
      return 'Go on to {square}.';
    case 'advance-nearest':
      return `Go on to the next ${card.kind}.`;
    case 'move-back':
      return 'Go back {spaces} squares.';
    case 'go-to-jail':
      return 'Off to jail.';
    case 'get-out-of-jail':
      return 'Keep this card to walk out of jail, or trade it.';
    case 'collect':
      return 'Collect {amount}.';
    case 'pay':
      return 'Pay {amount}.';
    case 'pay-each-player':
      return 'Pay each player {amount}.';
    case 'collect-from-each-player':
      return 'Collect {amount} from each player.';
    case 'repairs':
      return 'Pay {house} for each house and {hotel} for each hotel.';
  }
}
