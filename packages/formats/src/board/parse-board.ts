import type { Board } from '@freehold/engine';
import { attemptAsync, type Parsed } from '../problem.ts';
import type { Content } from '../text/decode.ts';
import { readDocument } from '../text/document.ts';

/** Reads a board file, in YAML or JSON. A board that cannot work is refused with its line and reason. */
export async function parseBoard(content: Content): Promise<Parsed<Board>> {
  const { readBoard } = await import('./board-file.ts');
  return attemptAsync(() => readDocument(content, readBoard));
}
