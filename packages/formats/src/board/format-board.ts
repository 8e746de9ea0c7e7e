import type { Board } from '@freehold/engine';

/** A board as a board file that needs no other board. */
export async function formatBoardFile(board: Board, syntax: 'yaml' | 'json' = 'yaml'): Promise<string> {
  const [{ toBoardFile }, { writeJson, writeYaml }] = await Promise.all([
    import('./to-board-file.ts'),
    import('../text/write-document.ts'),
  ]);
  return `${(syntax === 'json' ? writeJson : writeYaml)(toBoardFile(board))}\n`;
}
