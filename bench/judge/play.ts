import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Judged } from '@freehold/bots/learning';
import type { Lesson } from './lessons.ts';

/** Some training games. It is plain data, for a thread to play. */
export interface Batch {
  readonly judged: Judged;
  readonly firstSeed: number;
  readonly games: number;
  /** The weights by which `master` opens each game, if it does. */
  readonly searchBy?: readonly number[];
}

const GAMES_A_PART = 2000;

/** Plays a batch on every core. With a `folder`, its lessons are kept there, and those found there are not played again. */
export async function play(batch: Batch, folder?: string): Promise<Lesson[]> {
  const parts = Array.from({ length: Math.ceil(batch.games / GAMES_A_PART) }, (_, part): Batch => {
    const done = part * GAMES_A_PART;
    return { ...batch, firstSeed: batch.firstSeed + done, games: Math.min(GAMES_A_PART, batch.games - done) };
  });
  const lessons: Lesson[][] = [];
  const waiting = parts.entries();
  const threads = Array.from({ length: availableParallelism() }, async () => {
    for (const [place, part] of waiting)
      lessons[place] = await (folder ? keptIn(folder, part) : onThread(part));
  });
  await Promise.all(threads);
  return lessons.flat();
}

async function keptIn(folder: string, part: Batch): Promise<Lesson[]> {
  const file = join(folder, `${part.judged}-${part.firstSeed}-${part.games}`);
  if (existsSync(file)) return deserialize(readFileSync(file)) as Lesson[];
  const lessons = await onThread(part);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, serialize(lessons));
  return lessons;
}

async function onThread(workerData: Batch): Promise<Lesson[]> {
  const worker = new Worker(new URL('./play.worker.ts', import.meta.url), { workerData });
  const [lessons] = (await once(worker, 'message')) as [Lesson[]];
  return lessons;
}
