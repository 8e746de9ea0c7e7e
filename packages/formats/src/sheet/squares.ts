import type { Money, Options, Square } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { boardName } from '../board/board-shape.ts';
import { defaultNameOf } from '../board/defaults.ts';
import { reject } from '../problem.ts';
import { percent } from '../shape/scalars.ts';
import { suggestionFor } from '../text/nearest.ts';
import { quoted } from '../text/wording.ts';
import { readFigure, type Currency } from './figures.ts';
import { RENT_COLUMNS, type SheetColumn } from './columns.ts';
import type { Row } from './rows.ts';
import { assertColumn, cellOf, type Table } from './table.ts';
import { isBlank, isDeedKind, kindByName, kindCalled, KINDS } from './vocabulary.ts';

type Kind = Square['kind'];

/** The columns that hold money. */
export const FIGURE_COLUMNS = ['price', 'house cost', ...RENT_COLUMNS, 'amount'] as const;

/** The cells of one square's row. */
interface Cells {
  readonly name: string;
  /** Empty for a cell such as `-` or `n/a`. */
  text(column: SheetColumn): string;
  /** Whether a cell holds more than 0, with which some sheets fill the columns that do not apply. */
  holds(column: SheetColumn): boolean;
  figure(column: SheetColumn, text?: string): Money;
  lacks(column: SheetColumn): never;
}

function cellsOf(table: Table, row: Row, currency: Currency): Cells {
  const written = cellOf(table, row, 'name');
  const name = written && boardName.read(written, 'name');
  const whose = name || t`this square`;
  const text = (column: SheetColumn): string => {
    const cell = cellOf(table, row, column);
    return isBlank(cell) ? '' : cell;
  };
  const lacks = (column: SheetColumn): never => {
    assertColumn(table, column);
    return reject('missing-key', t`${quoted(column)} is empty for ${whose}.`);
  };
  return {
    name,
    text,
    lacks,
    holds: (column) => !/^(\D{0,5}0[0.,]*\D{0,5})?$/.test(text(column)),
    figure: (column, cell = text(column)) =>
      cell === '' ? lacks(column) : readFigure(cell, currency, t`${quoted(column)} of ${whose}`),
  };
}

/**
 * The square in a row, with any option that its amount sets: Go's is the salary, and the jail's is the fine. A deed's
 * `group` is still as it was written.
 */
export function squareIn(
  table: Table,
  row: Row,
  currency: Currency,
  isFirst: boolean,
): { square: Square; options: Partial<Options> } {
  const cells = cellsOf(table, row, currency);
  const kind = kindIn(cells, isFirst);
  const spare = row.cells.slice(table.header.cells.length);
  if (spare.some(Boolean)) rejectSpareCell();
  if (/^#(REF!|N\/A|VALUE!|NAME\?|DIV\/0!)$/.test(cells.name))
    reject('bad-value', t`The name ${quoted(cells.name)} is a spreadsheet's error.`);
  if (isDeedKind(kind)) {
    if (cells.holds('amount') || cells.text('amount') === '000') rejectSpareCell();
    const deed = deedIn(cells, kind);
    // A bare `1,500` is two cells, which may push no more than an empty one off the end.
    const rents = 'rents' in deed ? deed.rents : [];
    if (spare.length > 0 && rents.some((rent, level) => rent < rents[level - 1])) rejectSpareCell();
    return { square: deed, options: {} };
  }
  const name = cells.name || defaultNameOf(kind);
  // Some sheets have no column for amounts, and put a tax among the prices or the rents.
  const column = (['amount', 'price', 'rent'] as const).find(cells.holds) ?? 'amount';
  if (kind === 'tax') return { square: { kind, name, ...taxIn(cells, column) }, options: {} };
  if (kind === 'bonus') return { square: { kind, name, amount: cells.figure(column) }, options: {} };
  const square = { kind, name };
  if (!cells.holds(column)) return { square, options: {} };
  if (kind === 'go') return { square, options: { salary: cells.figure(column) } };
  if (kind === 'jail') return { square, options: { jailFine: cells.figure(column) } };
  const message = t`${name} is a ${kind} square, which has no ${quoted(column)}. Empty that cell, or change the kind.`;
  return reject('bad-value', message);
}

function rejectSpareCell(): never {
  const message = t`This row has a cell too many. A deed has no amount, and a name or a figure with a comma needs quotes: "1,500".`;
  return reject('bad-syntax', message);
}

function kindIn(cells: Cells, isFirst: boolean): Kind {
  const written = cells.text('kind');
  const stated = written === '?' ? 'chance' : (kindCalled(written) ?? kindByName(written));
  const isVague = /^(|corner|special|cards?|action|event|other|deed)$/i.test(written);
  const kind = isVague || /^propert/i.test(written) ? (kindImplied(cells, isFirst) ?? stated) : stated;
  if (kind) return kind;
  if (!isVague)
    reject(
      'unknown-name',
      t`There is no kind of square called ${quoted(written)}. ${suggestionFor(written, KINDS)}`,
    );
  if (written === '' && cells.name === '') cells.lacks('name');
  const message = t`It is not clear what ${quoted(cells.name)} is. Give it a kind, such as street, railroad, utility, tax, chance or blank.`;
  return reject('missing-key', message);
}

/** What a row with no kind must be, going by its group, its figures and its name. */
function kindImplied(cells: Cells, isFirst: boolean): Kind | undefined {
  const { name, holds } = cells;
  const rents = RENT_COLUMNS.filter(holds).length;
  if (holds('house cost') || rents === RENT_COLUMNS.length) return 'street';
  const group = cells.text('group') || cells.text('colour');
  const byGroup = kindCalled(group);
  if (byGroup) return byGroup;
  const byName = kindByName(name);
  if (!holds('price')) return byName ?? (isFirst && rents === 0 ? 'go' : undefined);
  if (byName === 'tax' || rents === 0) return byName ?? (group ? 'street' : undefined);
  if (rents === 1 && group) return 'street';
  if (/station|rail(road|way)|airport|\br\.? ?r\b|\bline$|bahnhof|\bgare\b|estaci/i.test(name))
    return 'railroad';
  if (/company|works|electric|water|werk|compa[gñ]/i.test(name) || /[x×]/i.test(cells.text('rent')))
    return 'utility';
  return undefined;
}

function deedIn(cells: Cells, kind: 'street' | 'railroad' | 'utility'): Square {
  const { name, figure } = cells;
  if (name === '') cells.lacks('name');
  const deed = { name, group: cells.text('group') || cells.text('colour'), price: figure('price') };
  const given = RENT_COLUMNS.slice(0, Math.max(RENT_COLUMNS.findLastIndex(cells.holds) + 1, 1));
  if (kind === 'railroad') return { kind, ...deed, rents: given.map((column) => figure(column)) };
  if (kind === 'utility') {
    const bare = (cell: string): string =>
      cell.replace(/^[x×*] ?| ?([x×*]|times)( ?(the )?(dice|roll))*$/gi, '');
    return { kind, ...deed, multipliers: given.map((column) => figure(column, bare(cells.text(column)))) };
  }
  if (deed.group === '') cells.lacks('group');
  if (given.length === 1 && !cells.holds('house cost'))
    return { kind, ...deed, rents: [figure('rent')], houseCost: 0 };
  return {
    kind,
    ...deed,
    rents: RENT_COLUMNS.map((column) => figure(column)),
    houseCost: figure('house cost'),
  };
}

/** `200`, `10%` or `10% or 200`. A sheet may write what is paid as less than nothing. */
function taxIn(cells: Cells, column: SheetColumn): { amount: Money; percent?: number } {
  const parts = cells.text(column).split(/ or | ?\/ ?/i);
  const shares = [
    ...parts.filter((part) => part.endsWith('%')),
    ...(cells.holds('percent') ? [cells.text('percent')] : []),
  ];
  const sums = parts.filter((part) => !part.endsWith('%'));
  if (shares.length === 0 || shares.length > 1 || sums.length > 1)
    return { amount: Math.abs(cells.figure(column)) };
  const share = percent(1).read(shares[0].replace(/[.,]0+(?= ?%?$)/, ''), 'percent');
  return { amount: sums[0] ? Math.abs(cells.figure(column, sums[0])) : 0, percent: share };
}
