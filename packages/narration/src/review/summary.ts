import type { Misfit, Rolls, Swing } from '@freehold/analysis';
import type { Seat } from '@freehold/engine';
import { formatMoney, player, say, type Cast, type Phrase } from '../phrase.ts';
import { formatChance, formatPoints } from './points.ts';

/** What the chances of a review take for granted. */
export function describeAssumption(misfit: Misfit | null): string {
  const assumption = 'Chances assume that everyone plays on as expert does. A point is 1% of a win.';
  if (!misfit) return assumption;
  return `This review is approximate: its model was not fitted to ${misfit === 'board' ? 'this board' : 'these house rules'}. ${assumption}`;
}

/** Where one player's swing came from, as a sentence. */
export function describeSwing(
  cast: Cast,
  seat: Seat,
  [from, to]: readonly [number, number],
  swing: Swing,
): Phrase {
  const [luck, own, rivals] = [swing.luck, swing.own, swing.rivals].map(formatPoints);
  return say`${player(cast, seat)} went from ${formatChance(from)} to ${formatChance(to)}: ${luck} by luck, ${own} by their own decisions and ${rivals} by their rivals'.`;
}

/** The headings of `describeRolls`. */
export const ROLL_HEADINGS = ['Average roll', 'Doubles', 'Rent landed on'] as const;

/** A player's rolls under each of `ROLL_HEADINGS`: what they were, and what was to be expected. */
export function describeRolls(
  cast: Cast,
  { count, pips, doubles, rent }: Rolls,
): { actual: string; expected: string }[] {
  const average = (sum: number): string => (count > 0 ? (sum / count).toFixed(1) : '-');
  return [
    { actual: average(pips.actual), expected: average(pips.expected) },
    { actual: String(doubles.actual), expected: doubles.expected.toFixed(1) },
    { actual: formatMoney(cast, rent.actual), expected: formatMoney(cast, rent.expected) },
  ];
}
