import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Failure } from '@freehold/terminal/failure';
import { workerFile } from '@freehold/terminal/files';
import { Piscina } from 'piscina';
import { COUNTERS, type CountOf, type Job, type Rows, type Share, type SharedJob } from './job.ts';

/** Left alone, the heap for short-lived objects grows over a long run, and buys no speed. */
const YOUNG_HEAP_MB = 12;

/** What a job came to: each thread's count. `seconds` leaves out the starting of threads. */
export interface Done<Played extends Job> {
  readonly counts: readonly CountOf<Played>[];
  readonly seconds: number;
}

/** A job that threads are playing. */
export interface RunningJob<Played extends Job> {
  readonly done: Promise<Done<Played>>;
  /** How many games are over so far. */
  played(): number;
  /** Ends the job early. Its counts then hold the games that are over. */
  stop(): void;
}

/** Is handed the lines of CSV of some games, in no order. */
type OnRows = (rows: Rows) => void;

/** Starts a job on some threads. */
export function startJob<Played extends Job>(
  job: Played,
  threads: number,
  onRows?: OnRows,
): RunningJob<Played> {
  const bytes = Object.keys(COUNTERS).length * Int32Array.BYTES_PER_ELEMENT;
  const counters = new Int32Array(new SharedArrayBuffer(bytes));
  return {
    done: play(job, counters, threads, onRows) as Promise<Done<Played>>,
    played: () => Atomics.load(counters, COUNTERS.played),
    stop: () => void Atomics.store(counters, COUNTERS.stopped, 1),
  };
}

async function play(job: Job, counters: Int32Array, threads: number, onRows?: OnRows): Promise<Done<Job>> {
  const pool = new Piscina<SharedJob, Share>({
    filename: workerFile('simulate'),
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  try {
    const running = Array.from({ length: threads }, (_, thread) => {
      const shared = { ...job, counters, thread };
      return onRows ? runWithRows(pool, shared, onRows) : pool.run(shared);
    });
    const shares = (await Promise.all(running)).map((share) => {
      if ('failure' in share) throw new Failure(share.failure);
      return share;
    });
    const began = Math.min(...shares.map((share) => share.began));
    const ended = Math.max(...shares.map((share) => share.ended));
    return { counts: shares.map(({ count }) => count), seconds: (ended - began) / 1000 };
  } finally {
    await pool.destroy();
  }
}

async function runWithRows(pool: Piscina<SharedJob, Share>, job: SharedJob, onRows: OnRows): Promise<Share> {
  const { port1: inbox, port2: port } = new MessageChannel();
  inbox.on('message', onRows);
  try {
    const share = await pool.run({ ...job, port }, { transferList: [port] as never });
    // The share comes by another channel, and may overtake the last rows.
    for (let left; (left = receiveMessageOnPort(inbox));) onRows(left.message);
    return share;
  } finally {
    inbox.close();
  }
}
