import type { StandingBid } from '@freehold/protocol';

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
}

/** The bookmark of a game that is taken up at a step, with a history that is not its players' to undo. */
export function bookmarkAt(step: number): Bookmark {
  return { step, presses: [] };
}
