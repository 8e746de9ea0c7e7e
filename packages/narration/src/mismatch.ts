import {
  foldRecord,
  isStep,
  RULES_REVISION,
  type Fact,
  type GameRecord,
  type Mismatch,
} from '@freehold/engine';
import { formatMove } from '@freehold/formats';
import { t, textOf } from '@freehold/i18n';
import { describeFacts } from './facts.ts';
import { describeRefusal } from './refusals.ts';

/** How a record differs from what the rules give, in words and then exactly. */
export function describeMismatch(record: GameRecord, mismatch: Mismatch): string {
  const { position, revision } = record.header;
  if (mismatch.kind === 'seed') return t`The revealed seed is not the one whose hash the header published.`;
  const step = record.entries.filter(isStep).find((entry) => entry.step === mismatch.step);
  const subject = step
    ? t`Step ${step.step}, "${formatMove(step.command, position, { names: true })}",`
    : t`The opening`;
  const revised =
    revision === RULES_REVISION
      ? []
      : [t`It was played under revision ${revision} of the rules, and this is revision ${RULES_REVISION}.`];
  if (mismatch.kind === 'refused') {
    const why = step
      ? describeRefusal(foldRecord(record, step.step - 1), step.command, mismatch.refusal)
      : '';
    return [t`${subject} is not legal. ${why}`, ...revised].join('\n');
  }
  const told = (label: string, fact: Fact | null): string[] => {
    if (!fact) return [`  ${label} ${t`nothing more`}`];
    const words = describeFacts(position, [fact]).map(({ phrase }) => textOf(phrase));
    return [...words, JSON.stringify(fact)].map(
      (line, place) => `  ${place === 0 ? label : ' '.repeat(label.length)} ${line}`,
    );
  };
  return [
    t`${subject} differs from the rules at its fact ${mismatch.index + 1}.`,
    ...told(t`recorded:`, mismatch.recorded),
    ...told(t`expected:`, mismatch.expected),
    ...revised,
  ].join('\n');
}
