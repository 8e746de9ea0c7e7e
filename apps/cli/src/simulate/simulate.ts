import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { summaryOf } from '@freehold/analysis';
import { muted, printLine, wrapped } from '@freehold/terminal/text';
import type { RuleFlags, SeatFlags } from '../flags/game-flags.ts';
import { describeSetting, printReport } from '../report/print-report.ts';
import { showProgress } from '../report/progress.ts';
import type { Job } from './job.ts';
import { lineUpFrom, lineUpOf } from './line-up.ts';
import { drawResults, resultsJson } from './results.ts';
import { startJob, type Outcome } from './threads.ts';

/** The flags of `freehold simulate`. */
export interface SimulateFlags extends RuleFlags, SeatFlags {
  readonly games: number;
  readonly threads?: number;
  readonly records?: string;
  readonly json?: boolean;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `freehold simulate`. */
export async function simulate(file: string | undefined, flags: SimulateFlags): Promise<void> {
  const { games, records, threads = availableParallelism() } = flags;
  const { simulation, programs } = await (file === undefined ? lineUpOf(flags) : lineUpFrom(file, flags));
  if (records !== undefined) mkdirSync(records, { recursive: true });
  const { tally, seconds } = await playInView(
    { simulation, programs, games, records },
    Math.min(threads, games),
  );

  const { position, seed } = simulation;
  const players = position.players.map(({ name, bot }, entrant) => ({
    name,
    bot: programs[entrant] ? `exec:${programs[entrant]}` : String(bot),
  }));
  const results = { summary: summaryOf(tally), players, seed, seconds, asked: games };
  if (flags.json) printLine(JSON.stringify(resultsJson(results)));
  else
    printReport((page) => [
      ...wrapped(muted(describeSetting(position)), page.width),
      ...drawResults(results, page),
    ]);
}

/** Plays a job under a progress bar, until it is done or the user stops it. */
async function playInView(job: Job, threads: number): Promise<Outcome> {
  const { outcome, played, stop } = startJob(job, threads);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const hideProgress = showProgress(played, job.games);
  try {
    return await outcome;
  } finally {
    hideProgress();
  }
}
