// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an import cannot bring in a module's declaration
/// <reference path="./papaparse.d.ts" />

import Papa from 'papaparse';

/** What a spreadsheet would take for the start of a formula. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Some spreadsheets part cells at these too. */
const OTHER_DELIMITERS = /[;\t]/;

/** One line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it, and so stays text. */
export function formatRow(cells: readonly (string | number | boolean | null)[]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && OTHER_DELIMITERS.test(cell);
  return `${Papa.unparse([cells], { escapeFormulae: FORMULA, quotes })}\n`;
}
