import { percent } from '@freehold/i18n';

const MOST_PLACES = 10;

/** A share as a percentage, with more places than asked where it would otherwise pass for all or for none. */
export function describeShare(share: number, places = 1): string {
  const rest = Math.min(share, 1 - share) * 100;
  let shown = places;
  while (rest > 0 && rest * 10 ** shown <= 0.5 + 1e-9 && shown < MOST_PLACES) shown++;
  return percent(share, shown);
}
