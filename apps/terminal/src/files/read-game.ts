import { statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { BOT_NAMES } from '@freehold/bots';
import { isStep, type GameRecord } from '@freehold/engine';
import { LIMITS, parseSettings, readGame, type OpenedGame, type ReadOptions } from '@freehold/formats';
import { freshSeed } from '@freehold/table';
import { failureText } from '../frame/failure-report.ts';
import { Failure } from '../frame/failure.ts';
import type { RuleFlags, SeatFlags } from '../frame/game-flags.ts';
import { fromFile, fromFlag } from './problem-failure.ts';
import { readBytes } from './read-bytes.ts';
import { boardFromFlag, ruleSetFromFlag } from './rule-flags.ts';

/** The flags that can stand in for keys of a position file. */
type FileFlags = RuleFlags & Pick<SeatFlags, 'seed'>;

/** What a record calls the seat of an outside program. */
export const OUTSIDE_BOT = 'outside';

/**
 * Reads a FILE, and prints any warning. `--rules`, `--board`, `--set` and `--seed` win over a position file's own
 * keys. A record has its rules and luck already, so the first three are refused with one, and its seed stays.
 */
export async function readGameFile(path: string, flags: FileFlags = {}): Promise<OpenedGame> {
  const game = await openGameFile(path, flags);
  for (const { code, message, line } of game.warnings) {
    process.stderr.write(
      failureText(new Failure({ code, message: `warning: ${message}`, file: path, line })),
    );
  }
  return game;
}

/** `readGameFile` for a screen that shows the warnings itself. */
export async function openGameFile(path: string, flags: FileFlags = {}): Promise<OpenedGame> {
  const beside = (file: string): string =>
    isAbsolute(file) ? file : join(dirname(path), file.replaceAll('\\', '/'));
  const overrides = await overridesOf(flags);
  const parsed = await readGame(readBytes(path, LIMITS.recordBytes), path, {
    seed: freshSeed(),
    bots: [...BOT_NAMES, OUTSIDE_BOT],
    readBoard: (file) => readBoardFile(beside(file)),
    overrides,
  });
  const game = fromFile(parsed, !parsed.ok && parsed.problem.file ? beside(parsed.problem.file) : path);
  if (game.kind === 'record' && (flags.rules ?? flags.board ?? flags.set?.[0]) !== undefined) {
    throw new Failure({
      code: 'usage',
      message: '--rules, --board and --set cannot change a record: it has its own',
    });
  }
  return game;
}

async function overridesOf({ rules, board, set = [], seed }: FileFlags): Promise<ReadOptions['overrides']> {
  const ruleSet = rules === undefined ? undefined : ruleSetFromFlag(rules);
  fromFlag(parseSettings(set, ruleSet ?? 'classic'), '--set');
  return {
    rules: ruleSet,
    board: board === undefined ? undefined : await boardFromFlag(board),
    settings: set,
    seed,
  };
}

/** A file may name any path, and reading a pipe or a terminal would wait for ever. */
function readBoardFile(path: string): Uint8Array {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error('it is not a plain file');
  return readBytes(path, LIMITS.documentBytes);
}

/** The step that `--at` asks for: by default the last. */
export function stepFromFlag({ entries }: GameRecord, at: number | undefined): number {
  const last = entries.findLast(isStep)?.step ?? 0;
  if (at === undefined || at <= last) return at ?? last;
  throw new Failure({
    code: 'usage',
    message: `--at: there is no step ${at}; this game runs from 0 to ${last}`,
  });
}
