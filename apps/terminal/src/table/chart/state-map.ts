import { statesIn, type Chart, type ChartState, type Lighting } from '@freehold/diagram';
import { flowed } from '../../kit/text/block.ts';
import { fitted, line, muted, repeated, strong, styled, widthOf, type Line } from '../../kit/text/line.ts';
import { onColor, STYLES } from '../../kit/text/style.ts';

const LIT = onColor('#e8b650');

/** A chart, where a game stands in it, and the state that is being looked at. */
export interface LitChart {
  readonly chart: Chart;
  readonly lighting: Lighting;
  readonly chosen: string;
}

/** States that share a row: those of one group, or a run of those that have none. */
interface Run {
  readonly group: string | null;
  readonly states: ChartState[];
}

/** One row of the map, and whether the chosen state is on it. */
export interface MapRow {
  readonly line: Line;
  readonly isChosen: boolean;
}

/** The state that the game rests in, marked so that colour is not the only sign. */
export function drawCurrent(id: string): Line {
  return styled(`▶${id}◀`, LIT);
}

function drawState({ lighting, chosen }: LitChart, { id, kind }: ChartState): Line {
  if (id === lighting.current) return drawCurrent(id);
  const name = kind === 'automatic' ? id : `[${id}]`;
  if (id === chosen) return styled(name, STYLES.selected);
  return lighting.visited.includes(id) ? styled(name, { ...STYLES.accent, underline: true }) : line(name);
}

function runsIn(chart: Chart, top: ChartState): Run[] {
  const runs: Run[] = [];
  for (const state of statesIn(chart, top.id)) {
    const last = runs.at(-1);
    if (state.kind === 'group') runs.push({ group: state.id, states: statesIn(chart, state.id) });
    else if (last?.group === null) last.states.push(state);
    else runs.push({ group: null, states: [state] });
  }
  return runs;
}

/** Every state in its group, as a tree with a row to a branch. Waits are in brackets. */
export function drawStateMap(lit: LitChart, width: number): MapRow[] {
  const { chart, chosen } = lit;
  const branches = chart.states.filter(({ kind, parent }) => kind === 'group' && parent !== null);
  const margin = Math.max(7, ...branches.map(({ id }) => id.length)) + 3;
  const rowsOf = (head: Line, stem: string, states: readonly ChartState[]): MapRow[] =>
    flowed(
      states.map((state) => drawState(lit, state)),
      width - margin,
      width < 56 ? 1 : 2,
    ).map((row, at) => ({
      line: line(fitted(at === 0 ? head : muted(stem), margin), row),
      isChosen: states.some(({ id }) => id === chosen),
    }));

  return statesIn(chart, null).flatMap((top) => {
    if (top.kind !== 'group') return [{ line: drawState(lit, top), isChosen: top.id === chosen }];
    const runs = runsIn(chart, top);
    if (runs.length === 1 && widthOf(top.id) < margin) return rowsOf(strong(top.id), '', runs[0].states);
    const rows = runs.flatMap(({ group, states }, at) => {
      const [fork, stem] = at === runs.length - 1 ? ['└', ''] : ['├', '│'];
      const head = muted(group ? `${fork} ${group}` : line(fork, repeated('─', margin - 2)));
      return rowsOf(head, stem, states);
    });
    return [{ line: strong(top.id), isChosen: false }, ...rows];
  });
}
