import {
  CHART,
  nodesIn,
  reachableTransitions,
  transitionsOf as declaredBy,
  type Board,
  type PlacedNode,
  type Rules,
  type TransitionName,
} from '@freehold/engine';

/** One state of the chart. A `wait` rests until a command comes; an `automatic` state is left at once. */
export interface ChartState {
  readonly id: string;
  readonly kind: 'group' | 'wait' | 'automatic' | 'final';
  /** The group that holds it; `null` at the top. */
  readonly parent: string | null;
  readonly description: string;
  /** The actions that run whenever it is entered. */
  readonly entry: readonly string[];
}

/** One transition of the chart. A state's automatic transitions are tried in order. */
export interface ChartTransition extends TransitionName {
  readonly id: string;
  readonly actions: readonly string[];
}

/** The chart as plain data, in the machine's own order. Each group comes before the states in it. */
export interface Chart {
  readonly states: readonly ChartState[];
  readonly transitions: readonly ChartTransition[];
}

/** The id of a transition, which no other shares. */
export function transitionId({ source, event, guard }: TransitionName): string {
  return `${source}.${event ?? guard ?? 'otherwise'}`;
}

function stateOf({ node, groups }: PlacedNode): ChartState {
  return {
    id: node.id,
    kind: 'states' in node ? 'group' : 'always' in node ? 'automatic' : 'on' in node ? 'wait' : 'final',
    parent: groups.at(-1)?.id ?? null,
    description: node.description,
    entry: 'entry' in node && node.entry ? [node.entry] : [],
  };
}

/** Every state and transition of the engine's machine, whatever the rules. */
export function wholeChart(): Chart {
  const nodes = nodesIn(CHART);
  return {
    states: nodes.map(stateOf),
    transitions: nodes
      .flatMap(({ node }) => declaredBy(node))
      .map(({ needs: _, ...transition }) => ({ id: transitionId(transition), ...transition })),
  };
}

/** The machine's own config as JSON, which Stately's editor and `createMachine` take. */
export function xstateConfig(): string {
  return `${JSON.stringify(CHART, null, 2)}\n`;
}

/** The chart without what a game with these rules and this board cannot reach. */
export function chartFor({ rules, board }: { readonly rules: Rules; readonly board: Board }): Chart {
  const whole = wholeChart();
  const reachable = new Set(reachableTransitions(rules, board).map(transitionId));
  const transitions = whole.transitions.filter(({ id }) => reachable.has(id));
  const used = new Set(
    transitions.flatMap(({ source, target }) => [...lineageOf(whole, source), ...lineageOf(whole, target)]),
  );
  return { states: whole.states.filter(({ id }) => used.has(id)), transitions };
}

/** The ids from the outermost group down to a state. */
export function lineageOf(chart: Chart, id: string): string[] {
  const parent = chart.states.find((state) => state.id === id)?.parent;
  return parent ? [...lineageOf(chart, parent), id] : [id];
}

/** The states directly inside a group, or with `null` those at the top. */
export function statesIn(chart: Chart, group: string | null): ChartState[] {
  return chart.states.filter(({ parent }) => parent === group);
}

/** The transitions that a state declares itself. */
export function transitionsOf(chart: Chart, id: string): ChartTransition[] {
  return chart.transitions.filter(({ source }) => source === id);
}
