import type { Debt, FactOf } from '@freehold/engine';
import { say, type Phrase } from '@freehold/i18n';
import { money } from './money.ts';
import { jailWord } from './names.ts';
import { player, square, type Cast } from './phrase.ts';

/** A sum with what it is owed for: "$4 in rent for Baltic Avenue". It stands alone where a card has just said. */
export function describeSum(
  cast: Cast,
  { amount, for: reason, square: at }: Pick<Debt, 'amount' | 'for' | 'square'>,
): Phrase {
  const sum = money(cast, amount);
  if (reason === 'rent' && at !== null) return say`${sum} in rent for ${square(cast, at)}`;
  if (reason === 'tax' && at !== null)
    return /\btax$/i.test(cast.board.squares[at].name)
      ? say`${sum} in ${square(cast, at)}`
      : say`${sum} at ${square(cast, at)}`;
  if (reason === 'fine') return say`${sum} as the ${jailWord(cast)} fine`;
  if (reason === 'repairs') return say`${sum} for repairs`;
  return reason === 'interest' ? say`${sum} in interest` : sum;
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
    case 'pot-seed':
      return say`The bank puts ${amount} back in the pot.`;
    case 'bonus':
      return say`${to} collects ${amount} on ${square(cast, fact.square ?? 0)}.`;
    case 'bankruptcy':
      return fact.to === 'bank' ? null : say`${to} gets ${amount} from ${from}.`;
    case 'rent':
    case 'tax':
    case 'fine':
    case 'card':
    case 'repairs':
    case 'interest':
      if (fact.from === 'bank') return say`${to} collects ${amount}.`;
      if (fact.to === 'pot') return say`${from} pays the pot ${describeSum(cast, fact)}.`;
      return fact.to === 'bank'
        ? say`${from} pays ${describeSum(cast, fact)}.`
        : say`${from} pays ${to} ${describeSum(cast, fact)}.`;
    case 'purchase':
    case 'auction':
    case 'deal':
    case 'building':
    case 'sale':
    case 'mortgage':
    case 'unmortgage':
    case 'trade':
    case 'liquidation':
      return null;
  }
}
