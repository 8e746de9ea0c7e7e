import { setFlagsFromString } from 'node:v8';
import { sumOfTallies, type Tally } from '@freehold/analysis';
import { Failure } from '@freehold/terminal/failure';
import { workerFile } from '@freehold/terminal/files';
import { Piscina } from 'piscina';
import { COUNTERS, type Job, type Share, type SharedJob } from './job.ts';

/** Left alone, the heap for short-lived objects grows over a long run, and buys no speed. */
const YOUNG_HEAP_MB = 12;

/** A turn is many small functions. With five times V8's usual room to inline them, games run a tenth faster. */
const INLINING = '--max-inlined-bytecode-size-cumulative=4600';

/** What a job came to. `seconds` leaves out the starting of threads. */
export interface Outcome {
  readonly tally: Tally;
  readonly seconds: number;
}

/** A job that threads are playing. */
export interface RunningJob {
  readonly outcome: Promise<Outcome>;
  /** How many games are over so far. */
  played(): number;
  /** Ends the job early. Its outcome then holds the games that are over. */
  stop(): void;
}

/** Starts a job on some threads. */
export function startJob(job: Job, threads: number): RunningJob {
  const bytes = Object.keys(COUNTERS).length * Int32Array.BYTES_PER_ELEMENT;
  const counters = new Int32Array(new SharedArrayBuffer(bytes));
  return {
    outcome: play({ ...job, counters }, threads),
    played: () => Atomics.load(counters, COUNTERS.played),
    stop: () => void Atomics.store(counters, COUNTERS.stopped, 1),
  };
}

async function play(job: SharedJob, threads: number): Promise<Outcome> {
  setFlagsFromString(INLINING);
  const pool = new Piscina<SharedJob, Share>({
    filename: workerFile('simulate'),
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  try {
    const shares = (await Promise.all(Array.from({ length: threads }, () => pool.run(job)))).map((share) => {
      if ('failure' in share) throw new Failure(share.failure);
      return share;
    });
    const began = Math.min(...shares.map((share) => share.began));
    const ended = Math.max(...shares.map((share) => share.ended));
    return { tally: sumOfTallies(shares.map(({ tally }) => tally)), seconds: (ended - began) / 1000 };
  } finally {
    await pool.destroy();
  }
}
