import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playGames } from '@freehold/analysis';
import type { GameRecord } from '@freehold/engine';
import { formatRecord } from '@freehold/formats';
import { asFailure } from '@freehold/terminal/failure';
import { ProgramPlayer } from '../programs/program-player.ts';
import { COUNTERS, type Share, type SharedJob } from './job.ts';

const STOP_CHECK_MS = 100;

/** Plays games of a job until there are none left to take, or it is told to stop. */
export default async function playShare(job: SharedJob): Promise<Share> {
  const { simulation, programs, counters } = job;
  const programPlayers = programs.map((program) => (program ? new ProgramPlayer(program, 'inherit') : null));
  const closePrograms = (): Promise<unknown> => Promise.all(programPlayers.map((player) => player?.close()));
  const isStopped = (): boolean => Atomics.load(counters, COUNTERS.stopped) === 1;
  const watch = setInterval(() => isStopped() && void closePrograms(), STOP_CHECK_MS);
  try {
    const began = now();
    const tally = await playGames(simulation, {
      numbers: untakenGames(job),
      ask: (entrant, state, number) => (programPlayers[entrant] as ProgramPlayer).decide(state, number),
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
    await closePrograms();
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
