import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { comparisonOf, findingsOf, sumOfTotals } from '@freehold/analysis';
import { printLine } from '@freehold/terminal/text';
import { drawPicture } from '@freehold/views/compare';
import { usage } from '../flags/usage.ts';
import { printReport } from '../report/print-report.ts';
import { runJob, type RunFlags } from '../simulate/run-job.ts';
import { comparedJson, tell, type Compared } from './compared.ts';
import { drawComparison } from './report.ts';
import { variantsOf } from './vary.ts';

/** The flags of `freehold compare`. */
export interface CompareFlags extends RunFlags {
  readonly vary: string;
  readonly games?: number;
  readonly expertGames?: number;
  readonly svg?: string;
}

/** Runs `freehold compare`. */
export async function compare(flags: CompareFlags): Promise<void> {
  const { svg, csv, records } = flags;
  const { variable, variants } = await variantsOf(flags.vary, flags);
  const comparison = comparisonOf(variants, flags.games, flags.expertGames);
  if (svg && csv && resolve(svg) === resolve(csv)) throw usage('--svg and --csv name the same file');
  // A file that cannot be written is better found before the games than after them.
  if (svg !== undefined) writeFileSync(svg, '', { flag: 'a' });

  const job = {
    comparison,
    games: comparison.games,
    values: variants.map(({ value }) => value),
    // With fewer seats the entrants are the first of the same list.
    programs: variants
      .map(({ programs }) => programs)
      .reduce((most, own) => (own.length > most.length ? own : most)),
    records:
      records === undefined ? undefined : variants.map((_, place) => join(records, `variant-${place + 1}`)),
  };
  const { counts, seconds } = await runJob(job, flags);
  const compared = {
    variable,
    variants,
    comparison,
    findings: findingsOf(comparison, sumOfTotals(counts)),
    seconds,
  };
  if (svg !== undefined) writeFileSync(svg, pictureOf(compared));
  if (flags.json) printLine(JSON.stringify(comparedJson(compared)));
  else printReport((page) => drawComparison(compared, page));
}

function pictureOf(compared: Compared): string {
  const { labels, players } = tell(compared);
  return drawPicture(compared.findings, labels, players);
}
