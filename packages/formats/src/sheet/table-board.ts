import { ATLANTIC_CITY, type Board, type Options, type Square } from '@freehold/engine';
import { formatNumber, t } from '@freehold/i18n';
import { sizeFlaws } from '../board/check-board.ts';
import { atLine, attempt, reject, type Problem } from '../problem.ts';
import { currencyOf, splitHeading, type Currency } from './figures.ts';
import { grouped } from './groups.ts';
import { renamedBoard } from './names.ts';
import type { Row } from './rows.ts';
import { optionsIn, signIn, type Setting } from './settings.ts';
import { FIGURE_COLUMNS, squareIn } from './squares.ts';
import { withStandardCards } from './standard-cards.ts';
import { assertColumn, cellOf, type Table } from './table.ts';
import { isBlank, kindCalled } from './vocabulary.ts';

/** A board that is not yet checked, with the line of each square; or why there is none. */
export type Drafted =
  { readonly board: Board; readonly lines: readonly number[] } | { readonly problems: readonly Problem[] };

/** The rows that are squares, in the order of their positions if the sheet gives each its own. */
function squareRows(table: Table): Row[] {
  const rows = table.rows.filter((row) => {
    const [name, kind] = [cellOf(table, row, 'name'), cellOf(table, row, 'kind')];
    const isTotal = row.cells.some((cell) => /^(totals?|sum):?$/i.test(cell)) && !kindCalled(kind);
    const hasFigures = FIGURE_COLUMNS.some((column) => /\d/.test(cellOf(table, row, column)));
    return !(isTotal && row === table.rows.at(-1)) && (name !== '' || !isBlank(kind) || hasFigures);
  });
  const positionOf = (row: Row): number => Number(cellOf(table, row, 'position') || NaN);
  const isOrdered = new Set(rows.map(positionOf).filter(Number.isFinite)).size === rows.length;
  return isOrdered ? rows.sort((one, other) => positionOf(one) - positionOf(other)) : rows;
}

/** Whether a table says no more than the standard board does, but for its names. */
function onlyRenames(table: Table, rows: readonly Row[]): boolean {
  const { squares } = ATLANTIC_CITY;
  return (
    [...table.places.keys()].every((column) => ['name', 'kind', 'position'].includes(column)) &&
    table.unknown.every(
      ({ cells }) => cells.filter((cell) => /^\P{L}{0,3}\d/u.test(cell)).length <= cells.length / 2,
    ) &&
    rows.every(
      (row, index) =>
        !table.places.has('kind') || kindCalled(cellOf(table, row, 'kind')) === squares[index]?.kind,
    )
  );
}

function currencyIn(table: Table, rows: readonly Row[], settings: readonly Setting[]): Currency {
  const [prices, ...others] = FIGURE_COLUMNS.map((column) =>
    rows.map((row) => cellOf(table, row, column)).filter((cell) => !isBlank(cell)),
  );
  const inHeading = FIGURE_COLUMNS.map(
    (column) => splitHeading(cellOf(table, table.header, column)).sign,
  ).find(Boolean);
  return currencyOf(signIn(settings) ?? inHeading, prices, others.flat());
}

/** The board that a table describes. `warn` is told if its money had to be guessed. */
export function boardInTable(
  table: Table,
  settings: readonly Setting[],
  warn: (warning: Problem) => void,
): Drafted {
  const { line } = table.header;
  assertColumn(table, 'name');
  const rows = squareRows(table);
  const lines = rows.map((row) => row.line);
  if (rows.length > 0 && onlyRenames(table, rows))
    return {
      board: renamedBoard(
        rows.map((row) => ({ line: row.line, name: cellOf(table, row, 'name') })),
        settings,
      ),
      lines,
    };
  assertColumn(table, 'price');
  for (const [, message] of sizeFlaws(rows.length))
    reject('unworkable-board', message, { line: lines.at(-1) ?? line });

  const currency = currencyIn(table, rows, settings);
  const squares: Square[] = [];
  const problems: Problem[] = [];
  const options: Partial<Options> = {};
  for (const row of rows) {
    const read = attempt(() => atLine(row.line, () => squareIn(table, row, currency, row === rows[0])));
    if (read.ok) {
      squares.push(read.value.square);
      Object.assign(options, read.value.options);
    } else problems.push(read.problem);
  }
  if (problems.length > 0) return { problems };
  Object.assign(options, optionsIn(settings, currency));
  const colours = rows.map((row) => cellOf(table, row, 'colour'));
  const board = withStandardCards({ name: 'custom', ...currency, options, ...grouped(squares, colours) });
  const cash = board.options?.startingCash;
  if (cash !== undefined && options.startingCash === undefined) {
    const message = t`The prices are far from the standard ones, so the money and the cards are scaled to match, and players start with ${formatNumber(cash)}. To choose, add a row of two cells: Starting cash, and the amount.`;
    warn({ code: 'assumed', line, message });
  }
  return { board, lines };
}
