import { t, textOf } from '@freehold/i18n';
import { describeMove, linesAt } from '@freehold/narration';
import { inspect, type Replay } from '@freehold/replay';

/** A step's number and move, then what followed, a sentence a line. */
export function tellStep(replay: Replay, number: number): string {
  const { record, lastStep } = replay;
  const step = replay.stepAt(number);
  const end = number < lastStep ? replay.placeOf(number + 1) : record.entries.length;
  const move = step && describeMove(record.header.position, step);
  const lines = [move ? t`Step ${number}. ${move}` : t`Step ${number}. The opening`];
  for (let place = replay.placeOf(number); place < end; place++) {
    lines.push(...linesAt(record, place).map(({ phrase }) => `  ${textOf(phrase)}`));
  }
  return lines.join('\n');
}

/** A step's command, what it changed, and its raw facts. */
export function tellInspection(replay: Replay, step: number): string {
  const { command, changes, facts } = inspect(replay, step);
  return [
    ...(command ? [t`Command: ${JSON.stringify(command)}`] : []),
    t`Changes:`,
    ...changes.map(({ subject, before, after }) => `  ${t`${subject}: from ${before} to ${after}`}`),
    t`Facts:`,
    ...facts.map((fact) => `  ${JSON.stringify(fact)}`),
  ].join('\n');
}
