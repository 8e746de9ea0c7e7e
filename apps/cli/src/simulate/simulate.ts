import { summaryOf, sumOfTallies } from '@freehold/analysis';
import { muted, printLine, wrapped } from '@freehold/terminal/text';
import { describeSetting, printReport } from '../report/print-report.ts';
import { entrantsOf, lineUpFrom, lineUpOf } from './line-up.ts';
import { drawResults, resultsJson } from './results.ts';
import { runJob, type RunFlags } from './run-job.ts';

/** The flags of `freehold simulate`. */
export interface SimulateFlags extends RunFlags {
  readonly games: number;
}

/** Runs `freehold simulate`. */
export async function simulate(file: string | undefined, flags: SimulateFlags): Promise<void> {
  const { games } = flags;
  const lineUp = await (file === undefined ? lineUpOf(flags) : lineUpFrom(file, flags));
  const records = flags.records === undefined ? undefined : [flags.records];
  const { counts, seconds } = await runJob({ ...lineUp, games, records }, flags);

  const { position, seed } = lineUp.simulation;
  const summary = summaryOf(sumOfTallies(counts));
  const results = { summary, players: entrantsOf({ ...lineUp, position }), seed, seconds, asked: games };
  if (flags.json) printLine(JSON.stringify(resultsJson(results)));
  else
    printReport((page) => [
      ...wrapped(muted(describeSetting(position)), page.width),
      ...drawResults(results, page),
    ]);
}
