import { ATLANTIC_CITY } from './atlantic-city.ts';
import type { Board } from './board.ts';
import { LONDON } from './london.ts';

/** The boards that need no file, by name. */
export const BOARDS = { 'atlantic-city': ATLANTIC_CITY, london: LONDON } as const satisfies Record<
  string,
  Board
>;

/** The name of a built-in board. */
export type BoardName = keyof typeof BOARDS;
