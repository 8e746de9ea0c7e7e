import { readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldRecord, type GameState } from '@freehold/engine';
import { LIMITS, parseRecord } from '@freehold/formats';
import type { Phrase } from '@freehold/i18n';
import { describeProblem, describeProgress } from '@freehold/narration';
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
  let state: GameState | string | undefined;
  const found = quietly(() => statSync(path));
  if (!found?.isFile()) return [];
  const isElsewhere = dirname(path) !== gamesFolder();
  return [{ path, isElsewhere, playedAt: found.mtimeMs, peek: () => (state ??= stateOf(path)) }];
}

function stateOf(path: string): GameState | string {
  try {
    const parsed = parseRecord(readBytes(path, LIMITS.recordBytes));
    return parsed.ok ? foldRecord(parsed.value.record) : describeProblem(parsed.problem);
  } catch (thrown) {
    return asFailure(thrown).message;
  }
}
