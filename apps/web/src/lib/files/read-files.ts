import { BOT_NAMES } from '@freehold/bots';
import type { Board } from '@freehold/engine';
import {
  LIMITS,
  openBoard,
  readGame,
  type OpenedGame,
  type Problem,
  type ReadOptions,
} from '@freehold/formats';
import { t } from '@freehold/i18n';
import { describeProblem } from '@freehold/narration';
import { freshSeed } from '@freehold/table';

type Refused = { readonly kind: 'refused'; readonly message: string; readonly isBoard?: boolean };
type ReadBoard = { readonly kind: 'board'; readonly board: Board; readonly warnings: readonly string[] };
type ReadGame = Pick<OpenedGame, 'kind' | 'record' | 'lesson'> & { readonly warnings: readonly string[] };

/** What a file turned out to hold. Messages and warnings name the file, and the line if there is one. */
export type ReadFile<Held = ReadGame | ReadBoard> = { readonly file: File; readonly name: string } & (
  Held | Refused
);

/**
 * Reads records, position files and board files that were picked together. A position finds the board file that it
 * names among the others, and one that comes with nothing but a board is played on that. Such a board is not listed.
 */
export async function readFiles(files: readonly File[]): Promise<ReadFile[]> {
  const used = new Set<File>();
  const readBoard = (path: string): Promise<Uint8Array> => {
    const wanted = comparable(path.split(/[/\\]/).at(-1) ?? path);
    const file = files.find(({ name }) => comparable(name) === wanted);
    if (!file) throw new Error(t`choose or drop it together with the position`);
    used.add(file);
    return bytesOf(file);
  };
  const read: ReadFile[] = [];
  for (const file of files) read.push(await readFile(file, { readBoard }));
  const boards = read.filter((one) => one.kind === 'board' || (one.kind === 'refused' && one.isBoard));
  const other = read.find((one) => !boards.includes(one));
  if (read.length === 2 && boards.length === 1 && other && other.kind !== 'record') {
    const [only] = boards;
    if (only.kind !== 'board') return [only];
    const game = await readFile(other.file, { overrides: { board: only.board } });
    return [game.kind === 'refused' ? game : { ...game, warnings: [...only.warnings, ...game.warnings] }];
  }
  const kept = read.filter(({ file }) => !used.has(file));
  return kept.length > 0 ? kept : read;
}

/** Reads a file that should be a board. */
export async function readBoardFile(file: File): Promise<ReadFile<ReadBoard>> {
  try {
    const opened = await openBoard(await bytesOf(file), file.name);
    if (!opened.ok) return { ...refused(file, place(file, opened.problem)), isBoard: true };
    const warnings = opened.value.warnings.map((warning) => place(file, warning));
    return { file, name: file.name, kind: 'board', board: opened.value.board, warnings };
  } catch (error) {
    return unreadable(file, error);
  }
}

async function readFile(file: File, options: Partial<ReadOptions>): Promise<ReadFile> {
  const { name } = file;
  try {
    const game = await readGame(await bytesOf(file), name, {
      seed: freshSeed(),
      bots: BOT_NAMES,
      ...options,
    });
    if (!game.ok)
      return game.problem.code === 'not-a-game'
        ? readBoardFile(file)
        : refused(file, place(file, game.problem));
    const { warnings, ...held } = game.value;
    return { file, name, ...held, warnings: warnings.map((warning) => place(file, warning)) };
  } catch (error) {
    return unreadable(file, error);
  }
}

/** A file's bytes. It throws a sentence if there are too many. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.recordBytes) throw new Error(t`it is larger than ${LIMITS.recordBytes / 1e6} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

/** The refusal of a file whose reading threw. */
export function unreadable(file: File, error: unknown): ReadFile<never> {
  return refused(
    file,
    t`${file.name} cannot be read: ${error instanceof Error ? error.message : String(error)}`,
  );
}

function refused(file: File, message: string): ReadFile<never> {
  return { file, name: file.name, kind: 'refused', message };
}

function comparable(name: string): string {
  return name.normalize().trim().toLowerCase();
}

function place({ name }: File, problem: Problem): string {
  const [file, cause] = [problem.file ?? name, describeProblem(problem)];
  return problem.line === undefined ? t`${file}: ${cause}` : t`${file}, line ${problem.line}: ${cause}`;
}
