import { describeStorageFailure } from '$lib/saves/database.ts';
import { listSaves, type SaveSummary } from '$lib/saves/saves.ts';

/** The saved games, or why there are none to be had. */
export function readShelf(): Promise<{ saves: SaveSummary[]; storageFailure: string | null }> {
  return listSaves().then(
    (saves) => ({ saves, storageFailure: null }),
    (error) => ({ saves: [], storageFailure: describeStorageFailure(error) }),
  );
}
