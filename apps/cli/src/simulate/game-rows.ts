import type { Outcome } from '@freehold/analysis';
import { formatRow } from '@freehold/formats';
import type { Job } from './job.ts';

const COLUMNS = ['game', 'seed', 'rounds', 'turns', 'ending', 'first', 'winner'];

/** The first line of a job's CSV. */
export function headingsOf(job: Job): string {
  return formatRow('values' in job ? ['value', ...COLUMNS] : COLUMNS);
}

/** The lines of CSV for the games of one number: one for each variant. */
export function rowsOf(job: Job, outcomes: readonly Outcome[]): string {
  const rows = outcomes.map(({ number, seed, rounds, turns, reason, first, winners }, variant) => {
    const { players } = ('values' in job ? job.comparison.variants[variant] : job.simulation).position;
    const winner = winners.map((entrant) => players[entrant].name).join(' & ');
    const cells = [number, seed, rounds, turns, reason, players[first].name, winner];
    return formatRow('values' in job ? [job.values[variant] ?? 'none', ...cells] : cells);
  });
  return rows.join('');
}
