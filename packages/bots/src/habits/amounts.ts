import type { Money } from '@freehold/engine';

/** A round amount to count in when bargaining over something of this price: 10 for a price of 100 to 999. */
export function roundUnit(price: Money): Money {
  let unit = 1;
  while (price >= 100 * unit) unit *= 10;
  return unit;
}
