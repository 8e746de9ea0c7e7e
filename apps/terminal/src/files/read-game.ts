import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { BOT_NAMES } from '@freehold/bots';
import { BOARDS, type BoardName } from '@freehold/engine';
import { LIMITS, matchChoice, openBoard, readGame, type OpenedBoard } from '@freehold/formats';
import type { OpenedGame, Parsed, ReadOptions } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { describeProblem } from '@freehold/narration';
import { freshSeed } from '@freehold/table';
import { Failure, failureText } from './failure.ts';
import { readBytes } from './read-bytes.ts';

/** What a record calls the seat of an outside program. */
export const PROGRAM_BOT = 'outside';

/** Reads a position file or a record. `overrides` win over a position file's own keys. */
export async function openGameFile(path: string, overrides?: ReadOptions['overrides']): Promise<OpenedGame> {
  const beside = (file: string): string =>
    isAbsolute(file) ? file : join(dirname(path), file.replaceAll('\\', '/'));
  const parsed = await readGame(readBytes(path, LIMITS.recordBytes), path, {
    seed: freshSeed(),
    bots: [...BOT_NAMES, PROGRAM_BOT],
    readBoard: (file) => readBoardFile(beside(file)),
    overrides,
  });
  const game = fromFile(parsed, !parsed.ok && parsed.problem.file ? beside(parsed.problem.file) : path);
  return { ...game, warnings: game.warnings.map((one) => ({ ...one, file: one.file && beside(one.file) })) };
}

/** Prints a file's warnings on standard error, where there is no screen to show them. */
export function printWarnings(path: string, warnings: OpenedGame['warnings']): void {
  for (const { code, message, line, file = path } of warnings)
    process.stderr.write(failureText(new Failure({ code, message: t`warning: ${message}`, file, line })));
}

/** A board by its name or its path. A name that is unknown is a problem, and a file that is wrong a `Failure`. */
export async function findBoard(typed: string): Promise<Parsed<OpenedBoard>> {
  const builtIn = matchChoice(typed, Object.keys(BOARDS) as BoardName[], t`board`);
  const isPath = /[./\\]/.test(typed) || (!builtIn.ok && existsSync(typed));
  if (!isPath)
    return builtIn.ok ? { ok: true, value: { board: BOARDS[builtIn.value], warnings: [] } } : builtIn;
  return { ok: true, value: await openBoardFile(typed) };
}

/** Reads a board file or a spreadsheet. */
export async function openBoardFile(path: string): Promise<OpenedBoard> {
  return fromFile(await openBoard(readBytes(path, LIMITS.documentBytes), path), path);
}

/** Whether opening a game failed because its file holds a board. */
export function isBoardInstead(thrown: unknown): boolean {
  return thrown instanceof Failure && thrown.cause.code === 'not-a-game';
}

/** What was read from a file; or its problem, thrown as a failure with the file's name and line. */
function fromFile<Value>(parsed: Parsed<Value>, file: string): Value {
  if (parsed.ok) return parsed.value;
  const { code, line, move } = parsed.problem;
  throw new Failure({ code, message: describeProblem(parsed.problem), file, line, move });
}

/** A file may name any path, and reading a pipe or a terminal would wait for ever. */
function readBoardFile(path: string): Uint8Array {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(t`it is not a plain file`);
  return readBytes(path, LIMITS.documentBytes);
}
