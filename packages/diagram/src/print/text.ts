import { t } from '@freehold/i18n';
import { statesIn, transitionsOf, type Chart, type ChartState } from '../graph.ts';
import { chartWords, notationOf, wrap } from '../labels.ts';

const COLUMNS = 80;

function describe(chart: Chart, { id, kind, description, entry }: ChartState, indent: string): string[] {
  const inner = `${indent}  `;
  const own = [
    ...wrap(chartWords(description), (line) => inner.length + line.length <= COLUMNS),
    ...entry.map((action) => `entry / ${action}`),
    ...transitionsOf(chart, id).map(
      (transition) => `- ${notationOf(chart, transition)} -> ${transition.target}`,
    ),
  ];
  return [
    '',
    `${indent}${id}${kind === 'automatic' ? '' : ` (${kind})`}`,
    ...own.map((line) => inner + line),
    ...statesIn(chart, id).flatMap((state) => describe(chart, state, inner)),
  ];
}

/** The chart as an indented outline. */
export function formatText(chart: Chart): string {
  const key = [
    ...wrap(
      t`The turn statechart. A wait rests until a command comes. Any other state is left at once, by the first of its lines whose guard holds.`,
      (line) => line.length <= COLUMNS,
    ),
    t`A line reads: command [guard] / actions -> next state`,
  ];
  return [...key, ...statesIn(chart, null).flatMap((state) => describe(chart, state, '')), ''].join('\n');
}
