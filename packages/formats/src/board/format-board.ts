import type { Board } from '@freehold/engine';

/** A board as a board file in YAML, which needs no other board. */
export async function formatBoardFile(board: Board): Promise<string> {
  const [{ toBoardFile }, { writeYaml }] = await Promise.all([
    import('./to-board-file.ts'),
    import('../text/write-document.ts'),
  ]);
  return `${writeYaml(toBoardFile(board))}\n`;
}
