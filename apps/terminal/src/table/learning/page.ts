import type { Area } from '../../kit/text/block.ts';
import { line, unstyled, type Text } from '../../kit/text/line.ts';

/** Where something is drawn that may be of any length. With no `display`, it is for reading aloud, and has no bars. */
export type Page = Pick<Area, 'width'> & Partial<Pick<Area, 'display'>>;

/** Plain mode leaves the wrapping to the terminal. */
export const PLAIN_PAGE: Page = { width: Infinity };

/** Rows as bare text. */
export function inWords(rows: readonly Text[]): string {
  return rows.map((row) => unstyled(line(row)).trimEnd()).join('\n');
}
