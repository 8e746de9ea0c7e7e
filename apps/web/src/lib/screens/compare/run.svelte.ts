import {
  emptyTotals,
  findingsOf,
  sumOfTotals,
  type Comparison,
  type Findings,
  type Totals,
} from '@freehold/analysis';
import workerUrl from './compare.worker.ts?worker&url';
import type { Batch } from './messages.ts';

const MOST_WORKERS = 8;
/** A batch doubles while it takes less than this, so that slow players are seen to move too. */
const BATCH_MS = 40;
const REDRAW_MS = 150;

/** The games of one comparison, as workers play them. */
export class Run {
  status = $state<'playing' | 'stopped' | 'failed' | 'done'>('playing');
  findings: Findings;
  readonly comparison: Comparison;
  #totals: Totals;
  #workers: Worker[] = [];
  /** How many games of each kind have been handed out, and the batches among them that have not come back. */
  readonly #taken = { games: 0, expertGames: 0 };
  #open: Batch[] = [];
  #drawnAt = 0;

  constructor(comparison: Comparison) {
    this.comparison = comparison;
    this.#totals = emptyTotals(comparison);
    this.findings = $state.raw(findingsOf(comparison, this.#totals));
  }

  /** Starts the games, or goes on with them. */
  start(): void {
    if (this.#workers.length > 0) return;
    this.status = 'playing';
    const left = [...this.#open];
    const length = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
    this.#workers = Array.from({ length }, (_, place) => this.#employ(place, left));
  }

  stop(status: Run['status'] = 'stopped'): void {
    for (const worker of this.#workers.splice(0)) {
      worker.onmessage = null;
      worker.terminate();
    }
    this.findings = findingsOf(this.comparison, this.#totals);
    this.status = status;
  }

  /** The first worker starts with the expert's games, whose code is slow to warm. The others come to them last. */
  #employ(place: number, left: Batch[]): Worker {
    const worker = new Worker(workerUrl, { type: 'module' });
    const kinds = place === 0 ? (['expertGames', 'games'] as const) : (['games', 'expertGames'] as const);
    const sizes = { games: 1, expertGames: 1 };
    const next = (): void => {
      const batch = left.pop() ?? this.#take(kinds, sizes);
      if (!batch) return;
      const began = performance.now();
      worker.onmessage = ({ data }: MessageEvent<Totals>) => {
        if (performance.now() - began < BATCH_MS) sizes[batch.kind] *= 2;
        next();
        this.#count(batch, data);
      };
      worker.postMessage(batch);
    };
    worker.onerror = () => this.stop('failed');
    next();
    return worker;
  }

  #take(kinds: readonly Batch['kind'][], sizes: Record<Batch['kind'], number>): Batch | null {
    const { comparison } = this;
    const kind = kinds.find((one) => this.#taken[one] < comparison[one]);
    if (!kind) return null;
    const count = Math.min(sizes[kind], comparison[kind] - this.#taken[kind]);
    const batch = { comparison, kind, from: this.#taken[kind] + 1, count };
    this.#taken[kind] += count;
    this.#open.push(batch);
    return batch;
  }

  #count(batch: Batch, totals: Totals): void {
    this.#totals = sumOfTotals([this.#totals, totals]);
    this.#open = this.#open.filter((other) => other !== batch);
    if (this.#open.length === 0) return this.stop('done');
    if (performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    this.findings = findingsOf(this.comparison, this.#totals);
  }
}
