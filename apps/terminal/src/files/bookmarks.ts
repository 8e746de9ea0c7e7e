import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isStep, type GameRecord } from '@freehold/engine';
import { dataFolder } from '@freehold/server/data-folder';
import type { Bookmark } from '@freehold/table';
import { quietly } from './quietly.ts';
import { keepJson } from './replace-file.ts';

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 24);
const fileFor = (path: string): string => join(dataFolder(), 'bookmarks', `${hashOf(path)}.json`);

/** Tells the history that a bookmark was made on from any other that has since been put in its file. */
function historyOf({ entries }: GameRecord, step: number): string {
  const commands = entries.filter(isStep).map(({ command }) => `${command.seat}${command.type}`);
  return hashOf(commands.slice(0, step).join());
}

/** The bookmark that was left in the record at a path, if it still fits. */
export function readBookmark(path: string, record: GameRecord): Bookmark | undefined {
  return quietly(() => {
    const { history, bookmark } = JSON.parse(readFileSync(fileFor(path), 'utf8'));
    if (history !== historyOf(record, bookmark.step)) return undefined;
    return bookmark.timer && !(bookmark.timer.left >= 0) ? { ...bookmark, timer: undefined } : bookmark;
  });
}

/** Keeps a record's bookmark in the data folder, or with `null` drops it. It is a convenience, so a failure goes unreported. */
export function writeBookmark(path: string, record: GameRecord, bookmark: Bookmark | null): void {
  const file = fileFor(path);
  if (bookmark) keepJson(file, { history: historyOf(record, bookmark.step), bookmark });
  else quietly(() => rmSync(file));
}
