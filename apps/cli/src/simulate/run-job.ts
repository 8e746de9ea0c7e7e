import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { RuleFlags, SeatFlags } from '../flags/game-flags.ts';
import { showProgress } from '../report/progress.ts';
import { headingsOf } from './game-rows.ts';
import type { Job } from './job.ts';
import { RowWriter } from './row-writer.ts';
import { startJob, type Done } from './threads.ts';

/** The flags that `simulate` and `compare` share. */
export interface RunFlags extends RuleFlags, SeatFlags {
  readonly threads?: number;
  readonly records?: string;
  readonly csv?: string;
  readonly json?: boolean;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Plays a job under a progress bar, until it is done or the user stops it, and writes its records and its CSV. */
export async function runJob<Played extends Job>(job: Played, flags: RunFlags): Promise<Done<Played>> {
  const { threads = availableParallelism(), csv } = flags;
  for (const folder of job.records ?? []) mkdirSync(folder, { recursive: true });
  const writer = csv === undefined ? undefined : new RowWriter(csv, headingsOf(job));
  const games = job.games + ('comparison' in job ? job.comparison.expertGames : 0);
  const { done, played, stop } = startJob(job, Math.min(threads, games), writer?.add.bind(writer));
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const hideProgress = showProgress(played, games);
  try {
    return await done;
  } finally {
    hideProgress();
    writer?.close();
  }
}
