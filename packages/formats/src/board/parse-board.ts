import type { Board } from '@freehold/engine';
import { attemptAsync, type Parsed } from '../problem.ts';
import type { Content } from '../text/decode.ts';
import { readDocument } from '../text/document.ts';

/** The board in a file of YAML or JSON. */
export async function readBoardDocument(content: Content): Promise<Board> {
  const { readBoard } = await import('./board-file.ts');
  return readDocument(content, readBoard);
}

/** Reads a board file, in YAML or JSON. A board that cannot work is refused with its line and reason. */
export function parseBoard(content: Content): Promise<Parsed<Board>> {
  return attemptAsync(() => readBoardDocument(content));
}
