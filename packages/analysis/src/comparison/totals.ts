import { emptyTally, sumOfTallies, type Tally } from '../simulation/tally.ts';
import type { Comparison } from './comparison.ts';
import type { Measure, Readings } from './readings.ts';

/** The sums of one measure's readings in one variant. They are whole, so the order of adding them makes no difference. */
export interface Sums {
  games: number;
  sum: number;
  squares: number;
  /** The games that gave a reading in the first variant too. The rest are sums over those. */
  pairs: number;
  own: number;
  firsts: number;
  products: number;
}

/** The totals of one variant. */
export interface VariantTotals {
  readonly tally: Tally;
  readonly sums: Map<Measure, Sums>;
}

/** The totals of some games of a comparison, by variant. */
export type Totals = readonly VariantTotals[];

const NO_SUMS: Readonly<Sums> = { games: 0, sum: 0, squares: 0, pairs: 0, own: 0, firsts: 0, products: 0 };

/** The totals of no games. */
export function emptyTotals({ variants }: Comparison): Totals {
  return variants.map(({ position }) => ({ tally: emptyTally(position.players.length), sums: new Map() }));
}

/** Adds the readings of the games of one number, by variant. */
export function addReadings(totals: Totals, readings: readonly Readings[]): void {
  readings.forEach((own, variant) => addToVariant(totals[variant], own, readings[0]));
}

function addToVariant(totals: VariantTotals, readings: Readings, ofFirst: Readings): void {
  readings.forEach((reading, measure) => {
    const sums = sumsIn(totals, measure);
    sums.games++;
    sums.sum += reading;
    sums.squares += reading * reading;
    const paired = ofFirst.get(measure);
    if (paired === undefined) return;
    sums.pairs++;
    sums.own += reading;
    sums.firsts += paired;
    sums.products += reading * paired;
  });
}

/** The totals of several sets of games together. */
export function sumOfTotals(all: readonly Totals[]): Totals {
  return all[0].map((_, variant) => {
    const parts = all.map((totals) => totals[variant]);
    const whole = { tally: sumOfTallies(parts.map(({ tally }) => tally)), sums: new Map<Measure, Sums>() };
    for (const [measure, added] of parts.flatMap(({ sums }) => [...sums])) {
      const sums = sumsIn(whole, measure);
      for (const key of Object.keys(NO_SUMS) as (keyof Sums)[]) sums[key] += added[key];
    }
    return whole;
  });
}

function sumsIn({ sums }: VariantTotals, measure: Measure): Sums {
  let found = sums.get(measure);
  if (!found) sums.set(measure, (found = { ...NO_SUMS }));
  return found;
}
