import { ATLANTIC_CITY, type CardEffect, type Square } from '@freehold/engine';

/** The name of a square that a board file gives none. */
export function defaultNameOf(kind: Square['kind']): string {
  if (kind === 'tax') return 'Tax';
  if (kind === 'bonus') return 'Bonus';
  return ATLANTIC_CITY.squares.find((square) => square.kind === kind)?.name ?? 'Open Ground';
}

/** The id and the text of a card that a board file gives neither. The ids are made as the built-in ones are. */
export function defaultWordsOf(card: CardEffect): { id: string; text: string } {
  switch (card.effect) {
    case 'advance':
      return { id: `to-${card.to}`, text: 'Go on to {square}.' };
    case 'advance-nearest':
      return { id: `nearest-${card.kind}`, text: `Go on to the next ${card.kind}.${surchargeOf(card)}` };
    case 'move-back':
      return {
        id: `back-${card.spaces}`,
        text: card.spaces === 1 ? 'Step back a square.' : 'Step back {spaces} squares.',
      };
    case 'move-back-to':
      return { id: `back-to-${card.to}`, text: 'Go back to {square}.' };
    case 'move-forward':
      return {
        id: `forward-${card.spaces}`,
        text: card.spaces === 1 ? 'Step forward a square.' : 'Step forward {spaces} squares.',
      };
    case 'pay-or-draw':
      return { id: `pay-${card.amount}-or-${card.deck}`, text: 'Pay {amount}, or draw a card from {deck}.' };
    case 'go-to-jail':
      return { id: 'go-to-jail', text: 'Off to jail, with no salary on the way.' };
    case 'get-out-of-jail':
      return { id: 'jail-free', text: 'Keep this card to walk out of jail, or trade it.' };
    case 'collect':
      return { id: `collect-${card.amount}`, text: 'Collect {amount}.' };
    case 'pay':
      return { id: `pay-${card.amount}`, text: 'Pay {amount}.' };
    case 'pay-each-player':
      return { id: `pay-each-${card.amount}`, text: 'Pay each player {amount}.' };
    case 'collect-from-each-player':
      return { id: `collect-each-${card.amount}`, text: 'Collect {amount} from each player.' };
    case 'repairs':
      return { id: 'repairs', text: 'Pay {house} for each house and {hotel} for each hotel.' };
  }
}

function surchargeOf(card: { readonly rentMultiplier?: number; readonly diceMultiplier?: number }): string {
  if (card.diceMultiplier !== undefined)
    return ` If it is owned, roll and pay ${card.diceMultiplier} times the dice.`;
  return card.rentMultiplier === undefined
    ? ''
    : ` If it is owned, pay ${card.rentMultiplier} times the rent.`;
}
