import { list, t } from '@freehold/i18n';
import { reject } from '../problem.ts';
import { fold } from '../text/fold.ts';
import { quoted } from '../text/wording.ts';
import { splitHeading } from './figures.ts';
import { SHEET_COLUMNS, type SheetColumn, type SheetHeadings } from './columns.ts';
import type { Row } from './rows.ts';
import { columnCalled, kindByName, kindCalled } from './vocabulary.ts';

/** The rows below a sheet's headings, and what its columns hold. */
export interface Table {
  readonly header: Row;
  readonly rows: readonly Row[];
  /** The place of each known column among a row's cells. */
  readonly places: ReadonlyMap<SheetColumn, number>;
  /** The columns that hold something under a heading that is not known. */
  readonly unknown: readonly { readonly heading: string; readonly cells: readonly string[] }[];
}

/** A row's cell in a column; empty if the sheet has no such column. */
export function cellOf({ places }: Table, row: Row, column: SheetColumn): string {
  return row.cells[places.get(column) ?? -1] ?? '';
}

/** Rejects a sheet that lacks a column. */
export function assertColumn({ places, header: { line } }: Table, column: SheetColumn): void {
  if (!places.has(column))
    reject('missing-key', t`The sheet needs a column headed ${quoted(column)}.`, { line });
}

/** Whether cells only count the rows, from 0 or 1. */
export function countsRows(cells: readonly string[]): boolean {
  const first = Number(cells[0]);
  return cells.length > 1 && first <= 2 && cells.every((cell, place) => Number(cell) === first + place);
}

function meaningOf(heading: string, told: SheetHeadings): ReturnType<typeof columnCalled> {
  if (Object.hasOwn(told, heading)) return told[heading];
  if (heading === '%') return 'percent';
  return heading === '#' ? 'ignore' : columnCalled(splitHeading(heading).words);
}

/** The row with the most known headings; or, in another language, the first full row, if that is all words. */
function headerOf(rows: readonly Row[], told: SheetHeadings): Row {
  const known = rows.map(({ cells }) => new Set(cells.flatMap((cell) => meaningOf(cell, told) ?? [])).size);
  const most = Math.max(...known);
  if (most >= 3) return rows[known.indexOf(most)];
  const widths = rows.map(({ cells }) => cells.filter(Boolean).length);
  const widest = Math.max(...widths);
  const place = widths.findIndex((width) => width > widest / 2);
  const { line, cells } = rows[place];
  const isSquare = cells.some((cell) => /^\p{Sc}?[\d.,]{2,}$/u.test(cell) || kindByName(cell) === 'go');
  if (!isSquare) return rows[place];
  if (most === 2) return rows[known.indexOf(most)];
  const usual = SHEET_COLUMNS.filter((column) => !['colour', 'percent', 'position'].includes(column)).join(
    ', ',
  );
  return reject(
    'missing-key',
    t`This sheet has no headings. Add a row above its squares, such as: ${usual}.`,
    { line },
  );
}

/** `Square` or `Space` may head the names, the kinds or the numbers of the squares. */
function columnByContent(cells: readonly string[]): SheetColumn {
  if (cells.length > 0 && cells.every((cell) => /^\d+$/.test(cell))) return 'position';
  return cells.filter(kindCalled).length > 0.75 * cells.length ? 'kind' : 'name';
}

/** As spreadsheets label their columns: A to Z, then AA. */
function letterOf(place: number): string {
  return (place < 26 ? '' : letterOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));
}

/** Finds the headings among some rows. `told` wins over what a heading seems to say. */
export function tableIn(all: readonly Row[], told: SheetHeadings): Table {
  const header = headerOf(all, told);
  const rows = all.filter(({ line, cells }) => line > header.line && String(cells) !== String(header.cells));
  const columns = header.cells.map((written, place) => {
    const heading = written || t`column ${letterOf(place)}`;
    const cells = rows.map((row) => row.cells[place] ?? '').filter(Boolean);
    const meaning = meaningOf(heading, told);
    const column = meaning === 'square' ? columnByContent(cells) : meaning;
    // Of two headings for one column, the one that was asked about wins, then the usual one, then the first.
    const rank = [
      Object.hasOwn(told, heading),
      fold(heading) === fold(column ?? ''),
      meaning !== 'square',
      true,
    ];
    return { heading, place, cells, column, rank: rank.indexOf(true) };
  });
  const places = new Map<SheetColumn, number>();
  for (const name of SHEET_COLUMNS) {
    const rivals = columns.filter(({ column }) => column === name);
    const filled = rivals.filter(({ cells }) => cells.length > 0);
    const [best, next] = (filled.length > 0 ? filled : rivals).sort((one, other) => one.rank - other.rank);
    if (next?.rank === best?.rank && next?.rank < 2 && String(next.cells) !== String(best.cells)) {
      const letters = list([best.place, next.place].map(letterOf));
      const message = t`Columns ${letters} are both ${quoted(name)}. Rename one of them, or take it away.`;
      reject('repeated-key', message, { line: header.line });
    }
    if (best) places.set(name, best.place);
  }
  const unknown = columns.filter(
    ({ column, place, cells }) =>
      column !== 'ignore' &&
      !(column && places.get(column) === place) &&
      cells.length > 0 &&
      !countsRows(cells),
  );
  return { header, rows, places, unknown };
}
