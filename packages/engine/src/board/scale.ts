import type { Money } from '../quantities.ts';
import type { Layout } from './layout.ts';

const CLASSIC_PRICE = 200;

/**
 * What an amount on the classic board comes to on another, and at least 1. The boards are compared by their average
 * prices, to the nearest of 1, 2, 5, 10, 20 and so on, so that a round amount stays round.
 */
export function atScale({ averagePrice }: Pick<Layout, 'averagePrice'>, amount: Money): Money {
  if (averagePrice === 0) return amount;
  const thirds = Math.round(3 * Math.log10(averagePrice / CLASSIC_PRICE));
  const tens = Math.floor(thirds / 3);
  return Math.max(Math.round(amount * [1, 2, 5][thirds - 3 * tens] * 10 ** tens), 1);
}
