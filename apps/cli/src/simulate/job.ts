import type { MessagePort } from 'node:worker_threads';
import type { Comparison, Simulation, Tally, Totals } from '@freehold/analysis';
import type { Cause } from '@freehold/terminal/failure';

/** The places of the counters that all threads share: games taken, the same of the expert's, games played, and 1 once all should stop. */
export const COUNTERS = { taken: 0, expertTaken: 1, played: 2, stopped: 3 } as const;

/** A value of `--vary`, as JSON and CSV give it. */
export type VariedValue = string | number | boolean | null;

interface AnyJob {
  readonly games: number;
  /** By entrant, the command that runs an outside player. */
  readonly programs: readonly (string | undefined)[];
  /** By variant, the folder to write records to. */
  readonly records?: readonly string[];
}

/** What `simulate` plays. */
export interface SimulationJob extends AnyJob {
  readonly simulation: Simulation;
}

/** What `compare` plays. */
export interface ComparisonJob extends AnyJob {
  readonly comparison: Comparison;
  readonly values: readonly VariedValue[];
}

/** What to play, which is the same for every thread. */
export type Job = SimulationJob | ComparisonJob;

/** What a thread counts of a job's games. */
export type CountOf<Played extends Job> = Played extends ComparisonJob ? Totals : Tally;

/** A job as a thread gets it. Each takes the next game that nobody has, so none waits for another. */
export type SharedJob = Job & {
  readonly counters: Int32Array;
  /** Which thread this is, from 0. */
  readonly thread: number;
  /** Where to send `Rows`, if they are wanted. */
  readonly port?: MessagePort;
};

/** The lines of CSV for some games, each with the games' number. */
export type Rows = [number: number, lines: string][];

/** What a thread played and when, in milliseconds on a clock that all threads share; or why it could not. */
export type Share =
  | { readonly count: CountOf<Job>; readonly began: number; readonly ended: number }
  | { readonly failure: Cause };
