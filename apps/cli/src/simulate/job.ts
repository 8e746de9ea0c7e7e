import type { Simulation, Tally } from '@freehold/analysis';
import type { Cause } from '@freehold/terminal/failure';

/** The places of the counters that all threads share: games taken, games played, and 1 once all should stop. */
export const COUNTERS = { taken: 0, played: 1, stopped: 2 } as const;

/** What to play, which is the same for every thread. */
export interface Job {
  readonly simulation: Simulation;
  readonly games: number;
  /** By entrant, the command that runs an outside player. */
  readonly programs: readonly (string | undefined)[];
  /** The folder to write records to. */
  readonly records?: string;
}

/** A job as a thread gets it. Each takes the next game that nobody has, so none waits for another. */
export interface SharedJob extends Job {
  readonly counters: Int32Array;
}

/** What a thread played and when, in milliseconds on a clock that all threads share; or why it could not. */
export type Share =
  { readonly tally: Tally; readonly began: number; readonly ended: number } | { readonly failure: Cause };
