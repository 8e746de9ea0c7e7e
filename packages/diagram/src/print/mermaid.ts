import { statesIn, type Chart, type ChartState } from '../graph.ts';
import { notationOf } from '../labels.ts';

/** Some ids, such as `end`, are words of Mermaid's own, so every state goes by an alias. */
function aliasOf(id: string): string {
  return `s_${id}`;
}

function declare(chart: Chart, { id, kind, description, entry }: ChartState): string[] {
  const alias = aliasOf(id);
  const head = `state "${id}" as ${alias}`;
  if (kind !== 'group') {
    return [head, `${alias} : ${description}`, ...entry.map((action) => `${alias} : entry / ${action}`)];
  }
  const inside = statesIn(chart, id).flatMap((state) => declare(chart, state));
  return [`%% ${description}`, `${head} {`, ...inside.map((line) => `  ${line}`), '}'];
}

/** The chart as a Mermaid state diagram. */
export function formatMermaid(chart: Chart): string {
  const leaves = chart.states.filter(({ kind }) => kind !== 'group');
  const lines = [
    'direction LR',
    ...statesIn(chart, null).flatMap((state) => declare(chart, state)),
    `[*] --> ${aliasOf(leaves[0].id)}`,
    ...chart.transitions.map(
      (transition) =>
        `${aliasOf(transition.source)} --> ${aliasOf(transition.target)} : ${notationOf(chart, transition)}`,
    ),
    ...leaves.filter(({ kind }) => kind === 'final').map(({ id }) => `${aliasOf(id)} --> [*]`),
  ];
  return `stateDiagram-v2\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
