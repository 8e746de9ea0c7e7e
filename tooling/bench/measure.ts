/** One figure from a benchmark, with its target if it has one. */
export interface Measure {
  readonly name: string;
  readonly figure: number;
  readonly unit: string;
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** The least of some figures that is at or above this share of them. */
export function percentile(figures: readonly number[], share: number): number {
  return figures.toSorted((one, other) => one - other)[Math.ceil(share * figures.length) - 1];
}

/** The middle one of some figures, or the lower of the middle two. */
export function median(figures: readonly number[]): number {
  return percentile(figures, 0.5);
}

/** How long something takes by the clock, in milliseconds. */
export function timed(run: () => unknown): number {
  const began = performance.now();
  run();
  return performance.now() - began;
}

/** Whether a measure has a target and falls short of it. A figure that is not a number always does. */
export function isMissed({ figure, atLeast = -Infinity, atMost = Infinity }: Measure): boolean {
  return !(figure >= atLeast && figure <= atMost);
}

/** Measures as a table: the name, the figure, the target, and whether it is met. */
export function formatMeasures(measures: readonly Measure[]): string {
  const rows = [['Measure', 'Figure', 'Target', ''], ...measures.map(cellsOf)];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join('   '));
  return lines.map((line) => line.trimEnd()).join('\n');
}

function cellsOf(measure: Measure): string[] {
  const { name, figure, unit, atLeast, atMost } = measure;
  const bounds = [
    ...(atLeast === undefined ? [] : [`at least ${formatFigure(atLeast)}`]),
    ...(atMost === undefined ? [] : [`at most ${formatFigure(atMost)}`]),
  ];
  const verdict = isMissed(measure) ? 'MISSED' : bounds.length > 0 ? 'met' : '';
  return [name, `${formatFigure(figure)} ${unit}`, bounds.join(', '), verdict];
}

function formatFigure(figure: number): string {
  const precision = Math.abs(figure) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 };
  return figure.toLocaleString('en-US', precision);
}
