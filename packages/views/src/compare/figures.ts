import type { Interval } from '@freehold/analysis';
import { formatNumber, meaning } from '@freehold/i18n';

const MOST_PLACES = 3;

/** The decimal places that show on which side of zero an interval ends: one, unless it ends very near. */
export function placesFor([low, high]: Interval): number {
  const nearest = low > 0 ? low : high < 0 ? -high : Infinity;
  let places = 1;
  while (nearest * 10 ** places < 0.5 && places < MOST_PLACES) places++;
  return places;
}

/** A figure with its sign, unless it rounds to nothing. */
export function signed(figure: number, places = 1): string {
  const size = formatNumber(Math.abs(figure), places);
  if (size === formatNumber(0, places)) return size;
  return figure < 0 ? `-${size}` : `+${size}`;
}

/** The ends of an interval of differences. */
export function describeRange(interval: Interval): string {
  const [low, high] = interval.map((end) => signed(end, placesFor(interval)));
  return meaning('a range')`${low} to ${high}`;
}
