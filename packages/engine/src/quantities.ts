/** A player's place at the table, counted from 0 in the order listed. */
export type Seat = number;

/** A square's place on the ring, counted from 0 at Go. */
export type SquareIndex = number;

/** Whole dollars, or whole units of the board's own currency. */
export type Money = number;

/** What stands on a street: 0 to 4 houses, or 5 for a hotel. */
export type Level = number;

/** The faces that the ordinary dice show. */
export type Roll = readonly number[];

/** The six faces of the speed die. */
export const SPEED_FACES = [1, 2, 3, 'bus', 'scout', 'scout'] as const;

/** What the speed die shows. */
export type SpeedFace = (typeof SPEED_FACES)[number];

/** Whoever can pay or be paid. */
export type Party = Seat | 'bank' | 'pot';

/** What the bank keeps a stock of. */
export type Building = 'house' | 'hotel';

/** The owner of a deed that is for sale, and of a group that no one player holds whole. */
export const NOBODY: Seat = -1;

/** The level of a street with a hotel. */
export const HOTEL: Level = 5;
