import { BOT_NAMES } from '@freehold/bots';
import type { Board } from '@freehold/engine';
import { LIMITS, parseBoard, readGame, type OpenedGame, type Problem } from '@freehold/formats';
import { describeProblem } from '@freehold/narration';
import { freshSeed } from '@freehold/table';

/** What a file turned out to hold. Messages and warnings name the file, and the line if there is one. */
export type ReadFile = { readonly name: string } & (
  | ({ readonly kind: OpenedGame['kind']; readonly warnings: readonly string[] } & Pick<OpenedGame, 'record'>)
  | { readonly kind: 'board'; readonly board: Board }
  | { readonly kind: 'refused'; readonly message: string }
);

/**
 * Reads records, position files and board files that were picked together. A position finds the board file that it
 * names among the others, which is then not listed by itself.
 */
export async function readFiles(files: readonly File[]): Promise<ReadFile[]> {
  const used = new Set<File>();
  const readBoard = (path: string): Promise<Uint8Array> => {
    const wanted = comparable(path.split(/[/\\]/).at(-1) ?? path);
    const file = files.find(({ name }) => comparable(name) === wanted);
    if (!file) throw new Error('choose or drop it together with the position');
    used.add(file);
    return bytesOf(file);
  };
  const read: ReadFile[] = [];
  for (const file of files) read.push(await readFile(file, readBoard));
  const kept = read.filter((_, place) => !used.has(files[place]));
  return kept.length > 0 ? kept : read;
}

async function readFile(file: File, readBoard: (path: string) => Promise<Uint8Array>): Promise<ReadFile> {
  const { name } = file;
  const refused = (problem: Problem): ReadFile => ({ name, kind: 'refused', message: place(name, problem) });
  try {
    const bytes = await bytesOf(file);
    const game = await readGame(bytes, name, { seed: freshSeed(), readBoard, bots: BOT_NAMES });
    if (game.ok) {
      const { kind, record, warnings } = game.value;
      return { name, kind, record, warnings: warnings.map((warning) => place(name, warning)) };
    }
    if (game.problem.code !== 'not-a-game') return refused(game.problem);
    const board = await parseBoard(bytes);
    return board.ok ? { name, kind: 'board', board: board.value } : refused(board.problem);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return { name, kind: 'refused', message: `${name} cannot be read: ${cause}` };
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.recordBytes) throw new Error(`it is larger than ${LIMITS.recordBytes / 1e6} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

function comparable(name: string): string {
  return name.normalize().trim().toLowerCase();
}

function place(name: string, problem: Problem): string {
  const line = problem.line === undefined ? '' : `, line ${problem.line}`;
  return `${problem.file ?? name}${line}: ${describeProblem(problem)}`;
}
