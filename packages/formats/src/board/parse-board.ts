import type { Board } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { attemptAsync, reject, type Parsed, type Problem } from '../problem.ts';
import { readSheet } from '../sheet/read-sheet.ts';
import { assertSize, decode, type Content } from '../text/decode.ts';
import { readDocument } from '../text/document.ts';
import { cleanName } from '../text/fold.ts';
import { isSheet } from '../text/other-formats.ts';

/** A board as it was read, with whatever a sheet left to be passed over or assumed. */
export interface OpenedBoard {
  readonly board: Board;
  readonly warnings: readonly Problem[];
}

/** The board in a file of YAML or JSON. */
export async function readBoardDocument(content: Content): Promise<Board> {
  const { readBoard } = await import('./board-file.ts');
  return readDocument(content, readBoard);
}

/** A sheet has no place for its board's name, so `seaside.board.csv` is Seaside. */
function namedAfter(path: string, board: Board): Board {
  const file = cleanName(path.split(/[/\\]/).at(-1) ?? '');
  const [, first, rest] = /^(\p{L})([\p{L}\p{N} '’_-]{0,50})(?:\.board)?\.[ct]sv$/iu.exec(file) ?? [];
  return first ? { ...board, name: cleanName(first.toUpperCase() + rest) } : board;
}

/** Reads a board file or a spreadsheet. What it holds decides which it is. A sheet is named after its `path`. */
export function openBoard(content: Content, path = ''): Promise<Parsed<OpenedBoard>> {
  return attemptAsync(async () => {
    assertSize(content, LIMITS.documentBytes, t`a position or board file`);
    if (!isSheet(decode(content))) return { board: await readBoardDocument(content), warnings: [] };
    const { board, problems, warnings } = await readSheet(content);
    return board
      ? { board: namedAfter(path, board), warnings }
      : reject(problems[0].code, problems[0].message, problems[0]);
  });
}

/** Reads a board in YAML, JSON or CSV. One that cannot work is refused with its line and reason. */
export async function parseBoard(content: Content): Promise<Parsed<Board>> {
  const opened = await openBoard(content);
  return opened.ok ? { ok: true, value: opened.value.board } : opened;
}
