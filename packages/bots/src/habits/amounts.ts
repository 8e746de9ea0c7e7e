import type { Layout, Money } from '@freehold/engine';

/** The average list price of a board's deeds, which is the yardstick for its amounts. */
export function averagePrice(layout: Layout): Money {
  return layout.averagePrice;
}

/** A round amount to count in when bargaining over something of this price: 10 for a price of 100 to 999. */
export function roundUnit(price: Money): Money {
  let unit = 1;
  while (price >= 100 * unit) unit *= 10;
  return unit;
}
