import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playGames } from '@freehold/analysis';
import type { GameRecord } from '@freehold/engine';
import { formatRecord } from '@freehold/formats';
import { asFailure } from '../frame/failure-report.ts';
import { OutsidePlayer } from '../outside/outside-player.ts';
import { COUNTERS, type Share, type SharedJob } from './job.ts';

const STOP_CHECK_MS = 100;

/** Plays games of a job until there are none left to take, or it is told to stop. */
export default async function playShare(job: SharedJob): Promise<Share> {
  const { simulation, programs, counters } = job;
  const outsiders = programs.map((program) => (program ? new OutsidePlayer(program, 'inherit') : null));
  const closeOutsiders = (): Promise<unknown> => Promise.all(outsiders.map((outsider) => outsider?.close()));
  const isStopped = (): boolean => Atomics.load(counters, COUNTERS.stopped) === 1;
  const watch = setInterval(() => isStopped() && void closeOutsiders(), STOP_CHECK_MS);
  try {
    const began = now();
    const tally = await playGames(simulation, {
      numbers: untakenGames(job),
      ask: (entrant, state, number) => (outsiders[entrant] as OutsidePlayer).decide(state, number),
      onRecord: recorderFor(job),
      isStopped,
    });
    return { tally, began, ended: now() };
  } catch (thrown) {
    Atomics.store(counters, COUNTERS.stopped, 1);
    if (process.env.FREEHOLD_DEBUG) console.error(thrown);
    return { failure: asFailure(thrown).cause };
  } finally {
    clearInterval(watch);
    await closeOutsiders();
  }
}

function* untakenGames({ games, counters }: SharedJob): Generator<number> {
  for (let number; (number = Atomics.add(counters, COUNTERS.taken, 1) + 1) <= games;) {
    yield number;
    Atomics.add(counters, COUNTERS.played, 1);
  }
}

function recorderFor({
  records,
  games,
}: SharedJob): ((record: GameRecord, number: number) => void) | undefined {
  if (records === undefined) return undefined;
  return (record, number) => {
    const name = `game-${String(number).padStart(String(games).length, '0')}.jsonl`;
    writeFileSync(join(records, name), formatRecord(record));
  };
}

function now(): number {
  return performance.timeOrigin + performance.now();
}
