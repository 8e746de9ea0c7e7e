import { storedKeys } from '$lib/kit/storage.ts';

/** How the key of each of this browser's boards starts. Its id follows. */
export const BOARD_PREFIX = 'freehold:board:';

/** The ids of the boards in storage. */
export function storedBoardIds(): string[] {
  return storedKeys(BOARD_PREFIX).map((key) => key.slice(BOARD_PREFIX.length));
}
