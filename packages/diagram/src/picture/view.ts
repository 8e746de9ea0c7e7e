import { lineageOf, type Chart, type ChartState } from '../graph.ts';

/** How much a picture shows: the groups that are open, or `detailed` for all of them, with sentences and actions. */
export type ChartView = readonly string[] | 'detailed';

/** The first view. Only `ready` is open, since it holds the two waits between which every turn runs. */
export const OVERVIEW: ChartView = ['ready'];

/** The panels of a picture: the insides of the two great groups, and `game` for what is in neither. */
export const PANELS = ['turn', 'interruptions', 'game'] as const;

/** One of the panels. */
export type PanelName = (typeof PANELS)[number];

/** The states that so many others lead to that arrows into them would be a tangle. */
export const HUBS: readonly string[] = ['settling', 'resuming'];

function isPanel(id: string | null): id is PanelName {
  return (PANELS as readonly (string | null)[]).includes(id);
}

/** The panel that a state is drawn in. */
export function panelOf(chart: Chart, id: string): PanelName {
  const [top] = lineageOf(chart, id);
  return isPanel(top) ? top : 'game';
}

/** The outermost states of a panel. */
export function statesOfPanel(chart: Chart, panel: PanelName): ChartState[] {
  return chart.states.filter(({ id, parent }) =>
    parent ? parent === panel : panel === 'game' && !isPanel(id),
  );
}

/** The ids of the groups that can be opened and folded. */
export function foldableGroups(chart: Chart): string[] {
  return chart.states.filter(({ id, kind }) => kind === 'group' && !isPanel(id)).map(({ id }) => id);
}

/** Whether a view shows the inside of a group. */
export function isOpen(view: ChartView, group: string): boolean {
  return view === 'detailed' || isPanel(group) || view.includes(group);
}

/** The view with one group opened if it was folded, and folded if it was open. */
export function toggleGroup(chart: Chart, view: ChartView, group: string): ChartView {
  return foldableGroups(chart).filter((id) => isOpen(view, id) !== (id === group));
}

/** The id of the card that stands for a state: its own, or that of the folded group around it. */
export function cardIdOf(chart: Chart, view: ChartView, id: string): string {
  return lineageOf(chart, id).find((outer) => !isOpen(view, outer)) ?? id;
}
