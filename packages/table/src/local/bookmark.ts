import type { StandingBid } from '@freehold/protocol';
import { MARKS, type Mark } from '../table.ts';
import { MINUTE_MS, type Timer } from '../timer.ts';

/** What a table knows that its record does not. Kept beside a save, it lets a game open just as it was left. */
export interface Bookmark {
  /** The step at which it was made. It says nothing of later ones. */
  readonly step: number;
  /** The first step of each press that undo can take back. */
  readonly presses: readonly number[];
  readonly standingBids?: readonly StandingBid[];
  readonly paused?: boolean;
  /** A person was being asked, so the table must not answer for them. */
  readonly asking?: boolean;
  /** The length that the game was given before its first step, which a rematch gets too. */
  readonly minutes?: number;
  /** The time that was left, standing still. Unlike the rest, it holds at any step. */
  readonly timer?: Timer;
  /** These hold at any step too. */
  readonly marks?: readonly Mark[];
}

/** The bookmark that a new game is opened with, if it is to have a length. */
export function timedStart(minutes: number | null = null): Bookmark | undefined {
  return minutes === null
    ? undefined
    : { ...bookmarkAt(0), minutes, timer: { left: minutes * MINUTE_MS, since: null } };
}

/** The bookmark of a game that is taken up at a step, with a history that is not its players' to undo. */
export function bookmarkAt(step: number): Bookmark {
  return { step, presses: [] };
}

/** The bookmark that a fork is opened with. */
export function forkedAt(step: number): Bookmark {
  return { ...bookmarkAt(step), marks: ['fork'] };
}

/** The marks among something that was stored. */
export function marksIn(stored: unknown): Mark[] {
  return MARKS.filter((mark) => Array.isArray(stored) && stored.includes(mark));
}
