// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the apps check this file too
/// <reference path="./papaparse.d.ts" />
import { formatNumber, t } from '@freehold/i18n';
import Papa from 'papaparse';
import { LIMITS } from '../limits.ts';
import { reject } from '../problem.ts';
import { cleanName } from '../text/fold.ts';

/** A row that holds something. */
export interface Row {
  /** The line of the file that it starts on, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A tab comes first, since no name or amount holds one. The bar is Markdown's. */
const SEPARATORS = ['\t', ';', ',', '|'];
const ROWS_WEIGHED = 40;

/** The rows of a sheet, whatever parts its cells. Empty rows and comments are left out. */
export function rowsOf(source: string): Row[] {
  const [declaration = '', declared] = /^"?sep=(.)"?[,;\t]*$/im.exec(source.slice(0, 20)) ?? [];
  const text = source.replace(declaration, '');
  const rows: Row[] = [];
  eachRow(text, SEPARATORS.includes(declared) ? declared : separatorOf(text), (row, isBroken) => {
    const { line, cells } = row;
    if (isBroken) {
      const message = t`A cell starts with a quotation mark, but does not end with one. Add the second, or take the first away.`;
      reject('bad-syntax', message, { line });
    }
    if (rows.push(row) <= LIMITS.sheetRows && !cells.slice(LIMITS.sheetColumns).some(Boolean)) return true;
    const [most, wide] = [formatNumber(LIMITS.sheetRows), formatNumber(LIMITS.sheetColumns)];
    return reject('past-limit', t`A sheet may fill ${most} rows and ${wide} columns at most.`, { line });
  });
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, LIMITS.sheetColumns).map(cleanName) }));
}

/**
 * The separator that parts most rows, into the most cells. A title has none, and a decimal comma is in only some
 * cells, so the middle row decides. In one column of names, where nothing parts most rows, a comma is part of a name.
 */
function separatorOf(text: string): string {
  const start = text.slice(0, LIMITS.sheetRows * LIMITS.name);
  const [tabs, semicolons, ...others] = SEPARATORS.map((separator) => {
    const widths: number[] = [];
    eachRow(start, separator, ({ cells }) => widths.push(cells.length) < ROWS_WEIGHED);
    return widths.sort((one, other) => one - other)[Math.floor(widths.length / 2)] ?? 1;
  });
  const widths = [tabs, semicolons, ...others];
  return SEPARATORS[tabs > 1 ? 0 : semicolons > 2 ? 1 : widths.indexOf(Math.max(...widths))];
}

/** Visits rows for as long as the visitor asks for more. */
function eachRow(source: string, delimiter: string, visit: (row: Row, isBroken: boolean) => boolean): void {
  // People type a space after a comma, even before a quoted cell.
  const text = source.replace(new RegExp(`(?<=^|[${delimiter}]) +(?="[^"]|""[${delimiter}]|""$)`, 'gm'), '');
  let [line, start] = [1, 0];
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta: { cursor } }, parser) {
      const written = text.slice(start, cursor);
      const isEmpty = /^[\s,;|":-]*$|^# [^,;\t]*[\s,;]*$/.test(written);
      if (!isEmpty && !visit({ line, cells }, errors.length > 0)) parser.abort();
      line += written.split('\n').length - 1;
      start = cursor;
    },
  });
}
