import { readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldRecord, type GameState } from '@freehold/engine';
import { LIMITS, parseRecord } from '@freehold/formats';
import type { Phrase } from '@freehold/i18n';
import { describeMark, describeOwnResult, describeProblem, describeProgress } from '@freehold/narration';
import { marksIn } from '@freehold/table';
import { readBookmark } from './bookmarks.ts';
import { asFailure } from './failure.ts';
import { isLocked, lock } from './lock.ts';
import { readPreferences, writePreferences } from './preferences.ts';
import { quietly } from './quietly.ts';
import { readBytes } from './read-bytes.ts';
import { gamesFolder } from './saved-game.ts';

/** Finding a game to continue reads no more records than this. */
const SAVES_SEARCHED = 10;

/** A record that has been played here. */
export interface Save {
  readonly path: string;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
  /** It lies outside the data folder, so it is the user's to delete. */
  readonly isElsewhere: boolean;
  /** Its latest position, or why it cannot be read. The file is read at the first call. */
  readonly peek: () => GameState | string;
  /** Its person's result and its marks, in a word each. */
  readonly tags: () => string[];
}

/** The saved games, the latest first. */
export function listSaves(): Save[] {
  const paths = new Set([...recordsIn(gamesFolder()), ...readPreferences().places]);
  return [...paths].flatMap(saveAt).sort((one, other) => other.playedAt - one.playedAt);
}

/** The latest game that is not over, nor open elsewhere. */
export function latestUnfinished(saves: readonly Save[]): Save | undefined {
  return saves.slice(0, SAVES_SEARCHED).find(({ path, peek }) => {
    const state = peek();
    return typeof state !== 'string' && !state.result && !isLocked(path);
  });
}

/** Where a game stands, in a few words. */
export function progressOf(state: GameState): Phrase {
  return describeProgress(state, { ...state, waitingFor: state.wait?.seat ?? null });
}

/** Deletes a game of the data folder, unless it is being played. One that lies elsewhere is only taken off the list. */
export function removeSave({ path, isElsewhere }: Save): void {
  if (isElsewhere)
    return writePreferences({ places: readPreferences().places.filter((place) => place !== path) });
  const release = lock(path);
  try {
    rmSync(path, { force: true });
  } finally {
    release();
  }
}

function recordsIn(folder: string): string[] {
  const names = quietly(() => readdirSync(folder)) ?? [];
  return names.filter((name) => name.endsWith('.jsonl')).map((name) => join(folder, name));
}

function saveAt(path: string): Save[] {
  let read: Reading | undefined;
  const found = quietly(() => statSync(path));
  if (!found?.isFile()) return [];
  const isElsewhere = dirname(path) !== gamesFolder();
  const reading = (): Reading => (read ??= readSave(path));
  return [
    { path, isElsewhere, playedAt: found.mtimeMs, peek: () => reading().state, tags: () => reading().tags },
  ];
}

interface Reading {
  readonly state: GameState | string;
  readonly tags: string[];
}

function readSave(path: string): Reading {
  try {
    const parsed = parseRecord(readBytes(path, LIMITS.recordBytes));
    if (!parsed.ok) return { state: describeProblem(parsed.problem), tags: [] };
    const { record } = parsed.value;
    const state = foldRecord(record);
    const own = describeOwnResult(state.players, state.result);
    const marks = marksIn(readBookmark(path, record)?.marks).map(describeMark);
    return { state, tags: own ? [own.label, ...marks] : marks };
  } catch (thrown) {
    return { state: asFailure(thrown).message, tags: [] };
  }
}
