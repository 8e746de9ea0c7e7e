import type { Board } from '@freehold/engine';
import type { Problem } from '../problem.ts';

/** The columns along which a deed's rents run. */
export const RENT_COLUMNS = ['rent', '1 house', '2 houses', '3 houses', '4 houses', 'hotel'] as const;

/** The column of the price of a house. */
// eslint-disable-next-line no-restricted-syntax -- a heading is part of the format, like a key
export const HOUSE_COST = 'house cost';

/** Every column that a sheet may have, by its usual heading. */
export const SHEET_COLUMNS = [
  'name',
  'kind',
  'group',
  'colour',
  'price',
  HOUSE_COST,
  ...RENT_COLUMNS,
  'amount',
  'percent',
  'position',
] as const;

/** One of the columns that a sheet may have. */
export type SheetColumn = (typeof SHEET_COLUMNS)[number];

/** What some headings stand for, each spelt as in `unknownHeadings`. */
export type SheetHeadings = Readonly<Record<string, SheetColumn | 'ignore'>>;

/** What a sheet comes to. */
export interface SheetReading {
  /** `null` if there are `problems`. */
  readonly board: Board | null;
  /** What keeps it from being a board, each with its line. */
  readonly problems: readonly Problem[];
  /** What was passed over or assumed. */
  readonly warnings: readonly Problem[];
  /** The columns that were passed over, each with a few of its cells. */
  readonly unknownHeadings: readonly { readonly heading: string; readonly samples: readonly string[] }[];
}
