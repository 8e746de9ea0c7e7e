import type { Bookmark } from '@freehold/table';
import { goto } from '$app/navigation';
import type { GameRecord } from '@freehold/engine';
import { linkTo } from '$lib/kit/address.ts';
import { describeStorageFailure, freshId } from './database.ts';
import { createSave } from './saves.ts';

/** A game that could not be stored, and why. */
export interface UnsavedGame {
  record: GameRecord;
  bookmark?: Bookmark;
  readonly name: string | null;
  readonly failure: string;
}

/** By id, the games that last only as long as this page. */
export const unsavedGames = new Map<string, UnsavedGame>();

let isStarting = false;

/**
 * Saves a record as a new game, and goes to its table, which shows any warnings. If storage fails, the game is played
 * all the same. Until the table is reached, a second call is taken for a second tap, and does nothing.
 */
export async function startGame(
  record: GameRecord,
  name: string | null = null,
  warnings: readonly string[] = [],
  bookmark?: Bookmark,
): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  const id = await createSave(record, name).catch((error) => {
    const unsaved = freshId();
    unsavedGames.set(unsaved, { record, name, failure: describeStorageFailure(error) });
    return unsaved;
  });
  await goto(linkTo(`/play/${id}`), { state: { warnings: [...warnings], bookmark } }).finally(
    () => (isStarting = false),
  );
}
