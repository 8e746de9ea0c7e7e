import type { Chart } from '../graph.ts';
import { foldableGroups, isOpen, panelOf, type ChartView, type PanelName } from './view.ts';

/** Where the cards and arrows of one panel go, in one view. */
export interface PanelLayout {
  readonly size: readonly number[];
  /** By state: x, y, width, height. */
  readonly boxes: Readonly<Record<string, readonly number[]>>;
  /** By row: x and y of each corner, in turn. */
  readonly arrows: Readonly<Record<string, readonly number[]>>;
}

/** The layouts of every view of one chart. They also serve any chart that only leaves things out of it. */
export interface LayoutSet {
  readonly transitions: readonly string[];
  readonly panels: Readonly<Record<string, PanelLayout>>;
}

/** Names the layout of a panel in a view. */
export function layoutKey(view: ChartView, panel: PanelName, chart: Chart): string {
  if (view === 'detailed') return `${panel} detailed`;
  const open = foldableGroups(chart).filter((id) => panelOf(chart, id) === panel && isOpen(view, id));
  return [panel, ...open].join(' ');
}
