import { ATLANTIC_CITY } from './atlantic-city.ts';
import type { Board } from './board.ts';
import { GERMANY } from './germany.ts';
import { LONDON } from './london.ts';
import { MADRID } from './madrid.ts';
import { MILLIONS } from './millions.ts';
import { PARIS } from './paris.ts';
import { PLAYGROUND } from './playground.ts';

/** The boards that need no file, by name. Rooms and position files store the name alone, so a board never changes. */
export const BOARDS = {
  'atlantic-city': ATLANTIC_CITY,
  london: LONDON,
  paris: PARIS,
  madrid: MADRID,
  germany: GERMANY,
  playground: PLAYGROUND,
  millions: MILLIONS,
} as const satisfies Record<string, Board>;

/** The name of a built-in board. */
export type BoardName = keyof typeof BOARDS;
