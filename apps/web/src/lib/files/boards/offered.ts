import { BOARDS, type Board } from '@freehold/engine';
import { EXAMPLES } from '@freehold/formats';
import { plural, t } from '@freehold/i18n';
import { BOARD_CAPTIONS, type Caption } from '@freehold/narration';
import { offeredBoards } from '@freehold/views';
import { fetchExample } from '../examples.ts';
import { storedBoardIds } from './keys.ts';

/** A board to choose, with its title and a line about it. */
export interface OfferedBoard {
  readonly board: Board;
  readonly caption: Caption;
}

/** The boards that need no file. */
export const BUILT_IN_BOARDS = offeredBoards().map((name): OfferedBoard => ({
  board: BOARDS[name],
  caption: BOARD_CAPTIONS[name],
}));

/** The boards among the examples; none if the server is out of reach. */
export async function exampleBoards(): Promise<OfferedBoard[]> {
  const boards = EXAMPLES.filter(({ kind }) => kind === 'board').map(async (example) => {
    const [{ readBoardFile }, file] = await Promise.all([import('../read-files.ts'), fetchExample(example)]);
    const found = await readBoardFile(file);
    const caption = { label: example.title, help: example.description };
    return found.kind === 'board' ? [{ board: found.board, caption }] : [];
  });
  return (await Promise.all(boards).catch(() => [])).flat();
}

/** This browser's boards that have no mistakes. If it has none at all, none of the editor's code is loaded. */
export async function playableBoards(): Promise<OfferedBoard[]> {
  if (storedBoardIds().length === 0) return [];
  const [{ keptBoards }, { mistakesOf }] = await Promise.all([
    import('./kept-boards.ts'),
    import('@freehold/views/editor'),
  ]);
  return keptBoards()
    .filter(({ board }) => mistakesOf(board).length === 0)
    .map(({ board }) => {
      const help = t`Your own board, of ${plural(board.squares.length, '# square', '# squares')}.`;
      return { board, caption: { label: board.name, help } };
    });
}
