import { isUtf8 } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { foldRecord, type GameRecord } from '@freehold/engine';
import type { OpenedGame } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { dataFolder } from '@freehold/server/data-folder';
import { forkedAt, type Thinker } from '@freehold/table';
import { writeBookmark } from './bookmarks.ts';
import { asFailure, Failure } from './failure.ts';
import { installedPath } from './installed-path.ts';
import { rememberPlace } from './preferences.ts';
import { openGameFile } from './read-game.ts';
import { RecordFile } from './record-file.ts';

/** A game that is ready to be played, with the file that it is saved in. */
export interface SavedGame {
  readonly record: GameRecord;
  readonly file: RecordFile;
  /** What the player should hear about how it was opened. */
  readonly notices: readonly string[];
  /** Moves the computer players, if some are outside programs. */
  readonly think?: Thinker;
  /** The time to give it, in place of any that it had left; `null` for no limit. */
  readonly minutes?: number | null;
}

/** Gives a fork a new file, in which undo stops where the fork began. */
export function newFork(record: GameRecord): SavedGame {
  const game = newSavedGame(record);
  writeBookmark(game.file.path, record, forkedAt(foldRecord(record).step));
  return game;
}

/** The folder of the games that were given no file of their own. */
export function gamesFolder(): string {
  const folder = join(dataFolder(), 'games');
  return existsSync(folder) ? realpathSync(folder) : folder;
}

/** Gives a record a new file in the data folder. Nothing is written until the game is played. */
export function newSavedGame(record: GameRecord, notices: readonly string[] = []): SavedGame {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const name = `${local.slice(0, 10)}-${local.slice(11, 16).replace(':', '')}-${randomBytes(3).toString('hex')}`;
  return { record, notices, file: new RecordFile(join(gamesFolder(), `${name}.jsonl`)) };
}

/** Gives a record a file of the user's choice, which should be new or empty. */
export function savedGameAt(path: string, record: GameRecord, notices: readonly string[]): SavedGame {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory())
    throw new Failure({ code: 'file-exists', file: path, message: t`a folder, not a file` });
  const file = new RecordFile(found?.isFile() ? realpathSync(path) : resolve(path));
  try {
    file.claim();
  } catch (thrown) {
    // A full disk may not last, and the first save reports it.
    if (!isDiskFull(thrown)) throw new Failure({ ...asFailure(thrown).cause, file: path });
  }
  if (found?.isFile() ?? true) rememberPlace(file.path);
  return { record, notices, file };
}

/** A file's warnings, as a saved game's notices. */
export function noticesOf(path: string, { warnings }: OpenedGame): string[] {
  return warnings.map(({ line, message, file = path }) => `${file}:${line}: ${message}`);
}

/** Opens a file to play. A record is resumed where it lies, unless it is an example or cannot be written. */
export async function openSavedGame(
  path: string,
  read: (path: string) => Promise<OpenedGame> = openGameFile,
): Promise<SavedGame> {
  const before = statSync(path, { throwIfNoEntry: false });
  const opened = await read(path);
  const { kind, record, warnings } = opened;
  const notices = noticesOf(path, opened);
  if (kind !== 'record' || !before?.isFile()) return newSavedGame(record, notices);

  const place = realpathSync(path);
  const asCopy = (notice: string): SavedGame => newSavedGame(record, [...notices, notice]);
  if (place.startsWith(installedPath('examples') + sep))
    return asCopy(t`This is an example, so you are playing a copy.`);
  if ((before.mode & 0o222) === 0) return asCopy(t`The record is read-only, so you are playing a copy.`);

  const file = new RecordFile(place);
  try {
    file.claim();
  } catch (thrown) {
    if (thrown instanceof Failure) throw new Failure({ ...thrown.cause, file: path });
    if (!isDiskFull(thrown)) return asCopy(t`The record cannot be written, so you are playing a copy.`);
  }
  const bytes = readFileSync(place);
  if (bytes.length !== before.size || statSync(place).mtimeMs !== before.mtimeMs) {
    // Its last writer added to it between the reading and the lock.
    file.close();
    return openSavedGame(path, read);
  }
  const canAppend =
    warnings.length === 0 && bytes.toString('latin1', 0, 2) === '{"' && bytes.at(-1) === 10 && isUtf8(bytes);
  file.adopt(canAppend ? record : null);
  if (!place.startsWith(gamesFolder() + sep)) rememberPlace(place);
  return { record, notices, file };
}

function isDiskFull(thrown: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG'].includes((thrown as NodeJS.ErrnoException).code ?? '');
}
