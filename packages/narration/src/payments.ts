import type { FactOf, PaymentReason, SquareIndex } from '@freehold/engine';
import { money, player, say, square, type Cast, type Phrase } from './phrase.ts';

/** What a sum is owed for, to follow the amount: " in rent for Baltic Avenue". It is empty where a card has just said. */
export function describePurpose(cast: Cast, reason: PaymentReason, at: SquareIndex | null): Phrase {
  if (reason === 'rent' && at !== null) return say` in rent for ${square(cast, at)}`;
  if (reason === 'tax' && at !== null) return say` in ${square(cast, at)}`;
  if (reason === 'fine') return say` as the jail fine`;
  if (reason === 'repairs') return say` for repairs`;
  return reason === 'interest' ? say` in interest` : [];
}

/** A payment as a sentence; `null` where the fact beside it, such as a purchase, tells of the money too. */
export function describePayment(cast: Cast, fact: FactOf<'paid'>): Phrase | null {
  const [from, to, amount] = [player(cast, fact.from), player(cast, fact.to), money(cast, fact.amount)];
  switch (fact.for) {
    case 'salary':
      return fact.amount > 0 ? say`${to} draws a salary of ${amount}.` : null;
    case 'go-bonus':
      return say`${to} gets another ${amount} for stopping on ${square(cast, 0)}.`;
    case 'snake-eyes':
      return say`${to} gets ${amount} for a double of ones.`;
    case 'pot':
      return say`${to} wins the pot of ${amount}.`;
    case 'bankruptcy':
      return fact.to === 'bank' ? null : say`${to} gets ${amount} from ${from}.`;
    case 'rent':
    case 'tax':
    case 'fine':
    case 'card':
    case 'repairs':
    case 'interest': {
      if (fact.from === 'bank') return say`${to} collects ${amount}.`;
      const payee = fact.to === 'bank' ? [] : say`${to} `;
      return say`${from} pays ${payee}${amount}${describePurpose(cast, fact.for, fact.square)}.`;
    }
    default:
      return null;
  }
}
