import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  playComparison,
  playExpertGames,
  playGames,
  sumOfTotals,
  type Hooks,
  type Outcome,
  type Comparison,
  type ComparisonRun,
  type Totals,
} from '@freehold/analysis';
import { formatRecord } from '@freehold/formats';
import { asFailure } from '@freehold/terminal/failure';
import { ProgramPlayer } from '../programs/program-player.ts';
import { rowsOf } from './game-rows.ts';
import { COUNTERS, type CountOf, type Job, type Rows, type Share, type SharedJob } from './job.ts';

const STOP_CHECK_MS = 100;
const ROWS_AT_ONCE = 200;

/** Plays games of a job until there are none left to take, or it is told to stop. */
export default async function playShare(job: SharedJob): Promise<Share> {
  const { programs, counters } = job;
  const programPlayers = programs.map((program) => (program ? new ProgramPlayer(program, 'inherit') : null));
  const closePrograms = (): Promise<unknown> => Promise.all(programPlayers.map((player) => player?.close()));
  const isStopped = (): boolean => Atomics.load(counters, COUNTERS.stopped) === 1;
  const watch = setInterval(() => isStopped() && void closePrograms(), STOP_CHECK_MS);
  const variants = 'comparison' in job ? job.comparison.variants.length : 1;
  const hooksFor = (variant: number): Hooks => ({
    // A program is told the rules whenever the number changes, so each variant's game has one of its own.
    ask: (entrant, state, number) =>
      (programPlayers[entrant] as ProgramPlayer).decide(state, (number - 1) * variants + variant + 1),
    onRecord: recorderFor(job, variant),
    isStopped,
  });
  try {
    const began = now();
    return { count: await play(job, hooksFor), began, ended: now() };
  } catch (thrown) {
    Atomics.store(counters, COUNTERS.stopped, 1);
    if (process.env.FREEHOLD_DEBUG) console.error(thrown);
    return { failure: asFailure(thrown).cause };
  } finally {
    clearInterval(watch);
    await closePrograms();
  }
}

async function play(job: SharedJob, hooksFor: (variant: number) => Hooks): Promise<CountOf<Job>> {
  const { port } = job;
  const rows: Rows = [];
  const onOutcomes = (outcomes: readonly Outcome[]): void => {
    if (port && rows.push([outcomes[0].number, rowsOf(job, outcomes)]) >= ROWS_AT_ONCE)
      port.postMessage(rows.splice(0));
  };
  const numbers = untaken(job.counters, COUNTERS.taken, job.games);
  const count = await ('comparison' in job
    ? playSharing(job, reparsed(job.comparison), { numbers, hooksFor, onOutcomes })
    : playGames(reparsed(job.simulation), {
        numbers,
        ...hooksFor(0),
        onOutcome: (outcome) => onOutcomes([outcome]),
      }));
  port?.postMessage(rows);
  return count;
}

/** The first thread starts with the expert's games, and the others help with those only once the rest are done. */
async function playSharing(
  { thread, counters }: SharedJob,
  comparison: Comparison,
  run: ComparisonRun,
): Promise<Totals> {
  const numbers = untaken(counters, COUNTERS.expertTaken, comparison.expertGames);
  const experts = (): Promise<Totals> =>
    playExpertGames(comparison, { numbers, isStopped: run.hooksFor?.(0).isStopped });
  const others = (): Promise<Totals> => playComparison(comparison, run);
  return sumOfTotals(thread === 0 ? [await experts(), await others()] : [await others(), await experts()]);
}

function* untaken(counters: Int32Array, counter: number, games: number): Generator<number> {
  for (let number; (number = Atomics.add(counters, counter, 1) + 1) <= games;) {
    yield number;
    Atomics.add(counters, COUNTERS.played, 1);
  }
}

function recorderFor({ records, games }: SharedJob, variant: number): Hooks['onRecord'] {
  if (records === undefined) return undefined;
  return (record, number) => {
    const name = `game-${String(number).padStart(String(games).length, '0')}.jsonl`;
    writeFileSync(join(records[variant], name), formatRecord(record));
  };
}

/** V8 compares the strings of a message letter by letter, and those that it has parsed at a glance. */
function reparsed<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

function now(): number {
  return performance.timeOrigin + performance.now();
}
