import type { Board } from '@freehold/engine';
import { formatBoardFile } from '@freehold/formats';
import { download } from '$lib/files/download.ts';

/** Downloads a board as a board file that is named after it. */
export async function downloadBoard(board: Board): Promise<void> {
  const words = board.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['freehold'];
  download(`${words.join('-')}.board.yaml`, await formatBoardFile(board));
}
