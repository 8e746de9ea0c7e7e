import type { Accuracy, Misfit, Rolls, Swing } from '@freehold/analysis';
import type { Seat } from '@freehold/engine';
import { formatNumber, plural, say, t, type Phrase } from '@freehold/i18n';
import { formatMoney } from '../money.ts';
import { player, type Cast } from '../phrase.ts';
import { formatChance, formatPoints } from './points.ts';

/** What the chances of a review take for granted. */
export function describeAssumption(misfit: Misfit | null): string {
  const assumption = t`Chances assume that everyone plays on as expert does. A point is 1% of a win.`;
  if (!misfit) return assumption;
  return misfit === 'board'
    ? t`This review is approximate: its model was not fitted to this board. ${assumption}`
    : t`This review is approximate: its model was not fitted to these house rules. ${assumption}`;
}

/** What an accuracy means. */
export const ACCURACY_HELP = t`An accuracy of 100 is the best move at every decision that mattered.`;

/** A player's accuracy as a figure, and what it rests on. */
export function describeAccuracy({ figure, decisions }: Accuracy): { figure: string; basis: string } {
  return figure === null
    ? { figure: '-', basis: t`no decisions` }
    : { figure: formatNumber(figure), basis: t`${plural(decisions, '# decision', '# decisions')}` };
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
export const ROLL_HEADINGS = [t`Average roll`, t`Doubles`, t`Rent landed on`] as const;

/** A player's rolls under each of `ROLL_HEADINGS`: what they were, and what was to be expected. */
export function describeRolls(
  cast: Cast,
  { count, pips, doubles, rent }: Rolls,
): { actual: string; expected: string }[] {
  const average = (sum: number): string => (count > 0 ? formatNumber(sum / count, 1) : '-');
  return [
    { actual: average(pips.actual), expected: average(pips.expected) },
    { actual: String(doubles.actual), expected: formatNumber(doubles.expected, 1) },
    { actual: formatMoney(cast, rent.actual), expected: formatMoney(cast, rent.expected) },
  ];
}
