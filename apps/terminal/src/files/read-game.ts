import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { BOT_NAMES } from '@freehold/bots';
import { BOARDS, type Board, type BoardName } from '@freehold/engine';
import { LIMITS, matchChoice, parseBoard, readGame } from '@freehold/formats';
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
  return fromFile(parsed, !parsed.ok && parsed.problem.file ? beside(parsed.problem.file) : path);
}

/** Prints a file's warnings on standard error, where there is no screen to show them. */
export function printWarnings(file: string, warnings: OpenedGame['warnings']): void {
  for (const { code, message, line } of warnings)
    process.stderr.write(failureText(new Failure({ code, message: t`warning: ${message}`, file, line })));
}

/** A board by its name or its path. A name that is unknown is a problem, and a file that is wrong a `Failure`. */
export async function findBoard(typed: string): Promise<Parsed<Board>> {
  const builtIn = matchChoice(typed, Object.keys(BOARDS) as BoardName[], t`board`);
  const isPath = /[./\\]/.test(typed) || (!builtIn.ok && existsSync(typed));
  if (!isPath) return builtIn.ok ? { ok: true, value: BOARDS[builtIn.value] } : builtIn;
  return { ok: true, value: fromFile(await parseBoard(readBytes(typed, LIMITS.documentBytes)), typed) };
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
