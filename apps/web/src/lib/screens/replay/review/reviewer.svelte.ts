import type { Review } from '@freehold/analysis';
import type { GameRecord } from '@freehold/engine';
import workerUrl from './review.worker.ts?worker&url';

/** The review of one game, which a worker fills in. */
export class Reviewer {
  review: Review | null = $state.raw(null);
  status: 'working' | 'stopped' | 'failed' | 'whole' = $state('stopped');

  readonly #record: GameRecord;
  #worker: Worker | undefined;

  constructor(record: GameRecord) {
    this.#record = record;
  }

  start(): void {
    this.stop('working');
    const worker = (this.#worker = new Worker(workerUrl, { type: 'module' }));
    worker.onerror = () => this.stop('failed');
    worker.onmessage = ({ data }: MessageEvent<Review>) => {
      // After a stop the work is done again, and what is on the page stays until it has been overtaken.
      if (data.progress >= (this.review?.progress ?? 0)) this.review = data;
      if (data.progress === 1) this.stop('whole');
    };
    worker.postMessage(this.#record);
  }

  stop(status: Reviewer['status'] = 'stopped'): void {
    this.#worker?.terminate();
    this.status = status;
  }
}
