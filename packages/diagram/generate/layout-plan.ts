import { createHash } from 'node:crypto';
import { createPosition, initialState, type Options, type RuleSetName } from '@freehold/engine';
import type { ElkNode } from 'elkjs';
import { chartFor, wholeChart, type Chart } from '../src/graph.ts';
import { cardsOf } from '../src/picture/cards.ts';
import { layoutKey } from '../src/picture/layouts.ts';
import { foldableGroups, panelOf, PANELS } from '../src/picture/view.ts';
import { elkGraphOf } from './elk-graph.ts';

/** What ELK is asked for one chart: a graph for each view of each panel, by its key. */
export interface PlannedSet {
  readonly transitions: readonly string[];
  readonly graphs: Readonly<Record<string, ElkNode>>;
}

/** The chart of a new game. */
export function chartOfRuleSet(rules: RuleSetName, options: Partial<Options> = {}): Chart {
  return chartFor(initialState(createPosition({ rules, options, players: [] })));
}

function subsetsOf(items: readonly string[]): string[][] {
  return items.reduce<string[][]>((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
}

/** Where arrows alone would stack cards up, these columns spread them across a wide screen. */
const COLUMNS = {
  ...{ ready: 0, rolling: 1, doubles: 2, jail: 3, resuming: 3, moving: 4, passing: 4, speedDie: 4 },
  ...{ settling: 0, building: 0, auction: 1, trading: 2, debts: 3, bankruptcy: 4, stopping: 4 },
};

function plan(chart: Chart): PlannedSet {
  const columns = chart.states.some(({ id }) => id === 'jail')
    ? COLUMNS
    : { ...COLUMNS, moving: 2, resuming: 2, passing: 3, landing: 3 };
  const graphs = PANELS.flatMap((panel) => {
    const groups = foldableGroups(chart).filter((id) => panelOf(chart, id) === panel);
    return [...subsetsOf(groups), 'detailed' as const].map((view): [string, ElkNode] => {
      const cards = cardsOf(chart, view, panel);
      return [layoutKey(view, panel, chart), elkGraphOf(cards, columns)];
    });
  });
  return { transitions: chart.transitions.map(({ id }) => id), graphs: Object.fromEntries(graphs) };
}

/** The charts that get layouts of their own, the smallest first. The last has room for any rules and any board. */
export function layoutPlan(): PlannedSet[] {
  return [
    chartOfRuleSet('movement', { maxRounds: 1 }),
    chartOfRuleSet('simple', { maxRounds: 1, endAfterBankruptcies: 1 }),
    chartOfRuleSet('classic'),
    chartOfRuleSet('classic', { speedDie: true }),
    wholeChart(),
  ].map(plan);
}

/** Changes whenever ELK would be asked something else, so that a test can tell stale layouts without remaking them. */
export function fingerprintOf(plan: readonly PlannedSet[]): string {
  return createHash('sha256').update(JSON.stringify(plan)).digest('hex').slice(0, 16);
}
