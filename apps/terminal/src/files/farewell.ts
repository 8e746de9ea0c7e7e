import { homedir } from 'node:os';
import { sep } from 'node:path';
import { sentences, t, textOf } from '@freehold/i18n';
import type { OpenGame } from './open-game.ts';
import type { RecordFile } from './record-file.ts';

/** What is said on leaving a game: where it is saved and how to go on, or that it is not. */
export function farewell({ table, unsaved }: OpenGame, { path }: RecordFile): string {
  if (unsaved()) return textOf(sentences(unsaved(), t`${path} lacks the latest steps.`));
  const word = shellWord(path);
  return table.view().state.result
    ? t`Saved. To replay it: freehold replay ${word}`
    : t`Saved. To go on: freehold play ${word}`;
}

/** A path as it must be typed in a shell. */
export function shellWord(path: string): string {
  if (/[^\p{L}\p{N}_./\\:+-]/u.test(path))
    return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
  return process.platform !== 'win32' && path.startsWith(homedir() + sep)
    ? `~${path.slice(homedir().length)}`
    : path;
}
