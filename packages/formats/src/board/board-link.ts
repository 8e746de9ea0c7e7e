import type { Board } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { attemptAsync, type Parsed } from '../problem.ts';
import { packLink, unpackLink, type LinkKind } from '../text/packed-link.ts';
import { readBoardDocument } from './parse-board.ts';

const BOARD_LINK: LinkKind = {
  letter: 'b',
  version: 1,
  tooLong: () => t`The link is too long to be a board.`,
  empty: () => t`The link holds no board.`,
  damaged: () => t`The link is damaged or was cut short. Ask for it again, or for the board as a file.`,
};

/** A board as the fragment of a link, without its `#`: its file in JSON, packed. `null` if it is too long. */
export async function formatBoardLink(board: Board): Promise<string | null> {
  const { toBoardFile } = await import('./to-board-file.ts');
  return packLink(BOARD_LINK, JSON.stringify(toBoardFile(board)));
}

/** Reads the fragment of a link to a board. */
export function parseBoardLink(fragment: string): Promise<Parsed<Board>> {
  return attemptAsync(async () => readBoardDocument(await unpackLink(BOARD_LINK, fragment)));
}
