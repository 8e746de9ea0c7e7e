import type { Content } from '../text/decode.ts';
import type { SheetHeadings, SheetReading } from './columns.ts';

/** Reads a board from a spreadsheet that was saved as text or pasted. The CSV library is loaded only here. */
export async function readSheet(content: Content, headings: SheetHeadings = {}): Promise<SheetReading> {
  const { boardInSheet } = await import('./sheet-board.ts');
  return boardInSheet(content, headings);
}
