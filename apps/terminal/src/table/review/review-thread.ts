import { Worker } from 'node:worker_threads';
import type { Review } from '@freehold/analysis';
import type { GameRecord } from '@freehold/engine';
import { workerFile } from '../../files/installed-path.ts';
import { keepReview } from './keep-review.ts';

/** A review that a thread is working on. */
export interface RunningReview {
  /** Never settles if the review is stopped. */
  readonly whole: Promise<Review>;
  stop(): void;
}

/** Starts to review a game on a thread of its own. The listener is told of each fuller version, and the whole counts as progress. */
export function startReview(
  record: GameRecord,
  onReview: (review: Review) => void = () => {},
): RunningReview {
  const worker = new Worker(workerFile('review'), { workerData: record });
  const whole = new Promise<Review>((resolve, reject) => {
    worker.on('error', reject).on('message', (review: Review) => {
      if (review.progress === 1) keepReview(record, review);
      onReview(review);
      if (review.progress === 1) resolve(review);
    });
  });
  return { whole, stop: () => void worker.removeAllListeners('message').terminate() };
}
