import type { Layout, Money } from '@freehold/engine';

const averagePrices = new WeakMap<Layout, Money>();

/** The average list price of a board's deeds, which is the yardstick for its amounts. */
export function averagePrice(layout: Layout): Money {
  let average = averagePrices.get(layout);
  if (average === undefined) {
    average = layout.prices.reduce((sum, price) => sum + price, 0) / Math.max(layout.deeds.length, 1);
    averagePrices.set(layout, average);
  }
  return average;
}

/** A round amount to count in when bargaining over something of this price: 10 for a price of 100 to 999. */
export function roundUnit(price: Money): Money {
  return 10 ** Math.max(Math.floor(Math.log10(Math.max(price, 1))) - 1, 0);
}
