import type { Seat } from '@freehold/engine';
import type { Cursor, CursorView } from '@freehold/replay';
import type { ComponentType } from 'react';

/** What every panel of the replay screen is given. */
export interface Study {
  readonly cursor: Cursor;
  /** Where the cursor stands. */
  readonly view: CursorView;
  /** Goes to a step and asks how to play on from it, proposing a seat. */
  fork(step?: number, seat?: Seat): void;
}

/** A page of the replay's side column. It draws a `Panel` that grows, and its keys are heard while it is shown. */
export interface ReplayPanel {
  readonly label: string;
  /** Shows it. Tab goes through them all. */
  readonly key: string;
  /** It takes the board's place, rather than the log's. */
  readonly isWide?: boolean;
  /** It is left out of games without money. */
  readonly needsMoney?: boolean;
  /** Mounted when it is first shown, and kept from then on. */
  readonly Component: ComponentType<Study>;
}
