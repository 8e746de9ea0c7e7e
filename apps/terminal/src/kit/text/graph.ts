import type { Area } from './block.ts';
import { fitted, line, muted, repeated, spread, styled, widthOf, type Line } from './line.ts';
import { STYLES } from './style.ts';

/** One line of a graph. Values are evenly spaced; a series that is shorter than the longest stops early. */
export interface Series {
  readonly values: readonly number[];
  readonly color: string;
  /** The letter that ends the line, and that draws it where there are no dots or no colours. */
  readonly mark: string;
}

/** What a graph shows. */
export interface Graph {
  readonly series: readonly Series[];
  readonly formatValue: (value: number) => string;
  /** The top of the scale; by default, the highest value. */
  readonly top?: number;
  /** What is written under each end. Without them there is no bottom axis. */
  readonly ends?: readonly [string, string];
  /** Where a vertical line stands, from 0 at the left to 1 at the right. */
  readonly cursor?: number;
}

/** The bit of each dot of a braille cell, by column and row. */
const DOTS = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
];

/** A line graph that fills an area, in braille dots where the terminal has them. It costs the same at any length. */
export function drawGraph(graph: Graph, { width, height, display }: Area): Line[] {
  const { series, formatValue, ends, cursor } = graph;
  const rows = height - (ends ? 2 : 0);
  const top =
    graph.top ?? series.reduce((most, { values }) => values.reduce((a, b) => Math.max(a, b), most), 1);
  const labels = new Map([
    [rows - 1, formatValue(0)],
    [0, formatValue(top)],
  ]);
  if (rows > 6) labels.set(rows >> 1, formatValue(top * (1 - (rows >> 1) / (rows - 1))));
  const margin = Math.max(...[...labels.values()].map(widthOf));
  const columns = width - margin - 2;
  if (rows < 1 || columns < 2) return [];

  const hasDots = display.unicode && display.colors !== 'none';
  const [across, down] = hasDots ? [2, 4] : [1, 1];
  const cells = Array.from({ length: rows }, () =>
    Array<{ dots: number; of: Series } | null>(columns + 1).fill(null),
  );
  const last = Math.max(...series.map(({ values }) => values.length)) - 1;
  const tips = series.map((one) => {
    let tip: { row: number; column: number } | null = null;
    let before: number | null = null;
    for (let x = 0; x < columns * across; x++) {
      const value = valueAt(one.values, (x / (columns * across - 1)) * last);
      if (value === null) break;
      const y = Math.round((1 - Math.max(0, Math.min(1, value / top))) * (rows * down - 1));
      const column = Math.floor(x / across);
      for (let dot = Math.min(y, before ?? y); dot <= Math.max(y, before ?? y); dot++) {
        const row = cells[Math.floor(dot / down)];
        row[column] = { dots: (row[column]?.dots ?? 0) | DOTS[x % across][dot % down], of: one };
      }
      [before, tip] = [y, { row: Math.floor(y / down), column: column + 1 }];
    }
    return tip;
  });
  tips.forEach((tip, index) => tip && (cells[tip.row][tip.column] = { dots: 0, of: series[index] }));

  const cursorColumn = cursor === undefined ? -1 : Math.round(cursor * (columns - 1));
  const plot = cells.map((row, at) =>
    line(
      muted(line(fitted(labels.get(at), margin, 'right'), labels.has(at) ? '┤' : '│')),
      ...row.map((cell, column) => {
        if (!cell) return column === cursorColumn ? styled('│', STYLES.accent) : ' ';
        const dots = hasDots ? String.fromCharCode(0x2800 + cell.dots) : cell.of.mark.toLowerCase();
        return styled(cell.dots === 0 ? cell.of.mark : dots, { color: cell.of.color, bold: cell.dots === 0 });
      }),
    ),
  );
  if (!ends) return plot;
  const axis = line(repeated(' ', margin), '└', repeated('─', columns));
  return [...plot, muted(axis), muted(line(repeated(' ', margin + 1), spread(ends[0], ends[1], columns)))];
}

/** The value at a place that may lie between two samples; `null` past the end. */
function valueAt(values: readonly number[], place: number): number | null {
  const [before, after] = [Math.floor(place), Math.ceil(place)];
  if (before < 0 || after >= values.length) return null;
  return values[before] + (values[after] - values[before]) * (place - before);
}
