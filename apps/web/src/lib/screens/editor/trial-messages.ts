import type { Trial } from '@freehold/analysis';
import type { Board } from '@freehold/engine';

/** What the worker is asked. */
export interface Asked {
  readonly board: Board;
  readonly players: number;
  readonly games: number;
}

/** The trial so far. */
export interface Reply {
  readonly trial: Trial;
  readonly isLast: boolean;
}
