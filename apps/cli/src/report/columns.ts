import { fitted, line, widthOf, type Alignment, type Line, type Text } from '@freehold/terminal/text';

/** Rows of cells as lines, each column as wide as its widest cell. Columns go right unless told otherwise. */
export function inColumns(rows: readonly (readonly Text[])[], alignments: readonly Alignment[]): Line[] {
  const columns = Math.max(0, ...rows.map((row) => row.length));
  const widths = Array.from({ length: columns }, (_, at) => Math.max(...rows.map((row) => widthOf(row[at]))));
  return rows.map((row) =>
    line(...row.flatMap((cell, at) => [at > 0 && '  ', fitted(cell, widths[at], alignments[at] ?? 'right')])),
  );
}
