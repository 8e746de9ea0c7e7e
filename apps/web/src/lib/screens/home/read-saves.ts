import { describeStorageFailure } from '$lib/files/saves/database.ts';
import { listSaves, type SaveSummary } from '$lib/files/saves/saves.ts';

/** The saved games, or why there are none to be had. */
export function readSaves(): Promise<{ saves: SaveSummary[]; storageFailure: string | null }> {
  return listSaves().then(
    (saves) => ({ saves, storageFailure: null }),
    (error) => ({ saves: [], storageFailure: describeStorageFailure(error) }),
  );
}
