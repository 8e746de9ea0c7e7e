import { t } from '@freehold/i18n';
import type { Outcome } from '@freehold/learning/exercises';
import { formatChance } from '@freehold/narration';
import { wrapped } from '../../kit/text/block.ts';
import { fitted, line, muted, strong, styled, type Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawPhrase } from '../phrase.ts';
import type { Page } from './page.ts';

/** How an exercise went, under its headline: its goal ticked off, each answer's chance, and why. */
export function drawOutcome(
  { isSuccess, checks, advice, rows, reasons, basis }: Outcome,
  { width, display }: Page,
): Line[] {
  const tick = (isRight: boolean, yes: string, no: string): Line =>
    styled(display ? (isRight ? '+ ' : 'x ') : `${isRight ? yes : no} `, isRight ? STYLES.good : STYLES.bad);
  const goal = (isSuccess ? [] : checks).flatMap(({ label, isMet }) =>
    wrapped(line(tick(isMet, t`Done:`, t`Not done:`), drawPhrase(label)), width, 2),
  );
  const chances = rows.flatMap(({ label, chance, isRight, note }) => {
    const figure = strong(display ? fitted(formatChance(chance), 4, 'right') : formatChance(chance));
    const own = note && styled(` (${note})`, STYLES.accent);
    return wrapped(line(tick(isRight, t`Right:`, t`Worse:`), figure, ' ', drawPhrase(label), own), width, 7);
  });
  const blocks = [
    goal,
    ...advice.map((paragraph) => wrapped(drawPhrase(paragraph), width)),
    chances.length > 0 ? [strong(t`Chance of winning`), ...chances] : [],
    ...reasons.map((paragraph) => wrapped(drawPhrase(paragraph), width)),
    basis ? wrapped(muted(basis), width) : [],
  ].filter((block) => block.length > 0);
  return blocks.flatMap((block, place) => (place > 0 && display ? [[], ...block] : block));
}
