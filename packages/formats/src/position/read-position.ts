import { BOARDS, type Board, type RuleSetName } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { BOARD_NAMES } from '../board/board-file-shape.ts';
import { readBoard } from '../board/board-file.ts';
import { openBoard, type OpenedBoard } from '../board/parse-board.ts';
import { isMeantAsBoard } from '../file-kind.ts';
import { inside, reject } from '../problem.ts';
import type { ParsedRecord } from '../record/parse-record.ts';
import { assertVersion } from '../shape/file-keys.ts';
import { isMap } from '../shape/shape.ts';
import type { Content } from '../text/decode.ts';
import { readDocument } from '../text/document.ts';
import { findChoice, suggestionFor } from '../text/nearest.ts';
import { isSheet } from '../text/other-formats.ts';
import { quoted } from '../text/wording.ts';
import type { Lesson } from './lesson.ts';
import { optionsOf, readSettings, settingsShape } from './options.ts';
import { playMoves } from './play-moves.ts';
import { positionFileShape, type PositionFile } from './position-file-shape.ts';
import { positionOf, scriptIn } from './position-file.ts';
import { lessonIn } from './read-lesson.ts';

/** What reading a position file needs from the app. */
export interface ReadOptions {
  /** A fresh seed, for a file that gives none. */
  readonly seed: number;
  /** Fetches the board file that a position names, by its path as written there. It throws if it cannot. */
  readonly readBoard?: (path: string) => Content | Promise<Content>;
  /** The computer players that there are, so that a misspelt one is refused with its line. */
  readonly bots?: readonly string[];
  /** What a command line says in place of the file. `settings` are `option=value`, and add to the file's. */
  readonly overrides?: {
    readonly rules?: RuleSetName;
    readonly board?: Board;
    readonly settings?: readonly string[];
    readonly seed?: number;
  };
}

/** A position file's game, and the lesson that it makes of it, if any. */
export interface ParsedPosition extends ParsedRecord {
  readonly lesson?: Lesson;
}

/** Reads a position file and plays its moves. */
export function readPositionFile(text: string, reading: ReadOptions): Promise<ParsedPosition> {
  if (isSheet(text)) {
    const message = t`This looks like a spreadsheet. That can be a board, but not a game: choose it as the board of a new game or a position.`;
    reject('not-a-game', message, { line: 1 });
  }
  const { bots, overrides = {} } = reading;
  return readDocument(text, async (value) => {
    assertIsPosition(value);
    const file = positionFileShape.read(value, 'position');
    const rules = overrides.rules ?? file.rules ?? 'classic';
    const { board, warnings } = await boardOf(file, reading);
    const settings = settingsShape(board.currency);
    const options = {
      ...inside(['options'], () => optionsOf(settings.read(file.options ?? {}, 'options'), rules)),
      ...inside(['rules'], () => optionsOf(readSettings(overrides.settings ?? [], board.currency), rules)),
    };
    const position = positionOf(file, { rules, board, options, bots });
    const script = scriptIn(file, position);
    const seed = overrides.seed ?? file.seed ?? reading.seed;
    const record = playMoves(position, script ? { seed, script } : { seed }, file.moves ?? [], bots);
    const { lesson } = file;
    return {
      record,
      warnings,
      ...(lesson && { lesson: inside(['lesson'], () => lessonIn(lesson, record)) }),
    };
  });
}

function assertIsPosition(value: unknown): void {
  const example = t`The shortest is one line: players: [Ada, Bo]`;
  if (value === null)
    reject('missing-key', t`The file is empty. A position file needs its players. ${example}`);
  if (!isMap(value)) reject('bad-syntax', t`This is neither a position file nor a record. ${example}`);
  if (isMeantAsBoard(value)) {
    reject(
      'not-a-game',
      t`This is a board file, not a game. Choose it as the board of a new game or a position.`,
    );
  }
  assertVersion(value);
}

async function boardOf(
  { board = 'atlantic-city' }: PositionFile,
  reading: ReadOptions,
): Promise<OpenedBoard> {
  if (reading.overrides?.board) return { board: reading.overrides.board, warnings: [] };
  if (typeof board !== 'string')
    return { board: inside(['board'], () => readBoard(board.inline)), warnings: [] };
  const builtIn = findChoice(board, BOARD_NAMES);
  if (builtIn) return { board: BOARDS[builtIn], warnings: [] };
  const parsed = await openBoard(await fetchBoard(board, reading), board);
  return parsed.ok
    ? { ...parsed.value, warnings: parsed.value.warnings.map((warning) => ({ ...warning, file: board })) }
    : reject(parsed.problem.code, parsed.problem.message, { ...parsed.problem, file: board });
}

async function fetchBoard(path: string, reading: ReadOptions): Promise<Content> {
  let cause = t`only built-in boards, and boards written out in the position, can be used here`;
  try {
    if (reading.readBoard) return await reading.readBoard(path);
  } catch (thrown) {
    cause = thrown instanceof Error ? thrown.message : String(thrown);
  }
  const message = /[./\\]/.test(path)
    ? t`The board file ${quoted(path)} cannot be read: ${cause}.`
    : t`There is no board called ${quoted(path)}. ${suggestionFor(path, BOARD_NAMES)}`;
  return reject('unreadable-board', message, { path: ['board'] });
}
