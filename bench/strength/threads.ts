import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Match, Score } from './match.ts';

/** Plays some matches, one on each core at a time. */
export async function playMatches(matches: readonly Match[]): Promise<Score[]> {
  const scores: Score[] = [];
  const waiting = matches.entries();
  const threads = Array.from({ length: availableParallelism() }, async () => {
    for (const [place, workerData] of waiting) {
      const worker = new Worker(new URL('./match.worker.ts', import.meta.url), { workerData });
      [scores[place]] = (await once(worker, 'message')) as [Score];
    }
  });
  await Promise.all(threads);
  return scores;
}

/** What a match is called in a table of figures. */
export function nameOf({ player, rival, rivals = 3, rules, options = {}, within }: Match): string {
  const setting = [...(rules ? [rules] : []), ...Object.entries(options).map((option) => option.join('='))];
  const what = within
    ? `four ${player} end within ${within} rounds`
    : `${player} wins against ${['one', 'two', 'three'][rivals - 1]} ${rival}`;
  return [what, ...setting].join(', ');
}
