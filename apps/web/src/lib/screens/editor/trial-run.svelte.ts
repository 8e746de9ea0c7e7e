import type { Trial } from '@freehold/analysis';
import type { Board } from '@freehold/engine';
import type { Asked, Reply } from './trial-messages.ts';
import workerUrl from './trial.worker.ts?worker&url';

/** How many games a trial plays. */
export const TRIAL_GAMES = 300;

/** The trials of one editor, one at a time and in a worker. The last one outlasts a visit to another panel. */
export class TrialRun {
  players = $state(4);
  status = $state<'idle' | 'running' | 'failed'>('idle');
  /** The latest trial, with the board that it was of. */
  result = $state.raw<{ board: Board; trial: Trial } | null>(null);
  #worker: Worker | null = null;

  start(board: Board): void {
    this.stop();
    this.result = null;
    this.status = 'running';
    this.#worker = new Worker(workerUrl, { type: 'module' });
    this.#worker.onerror = () => this.stop('failed');
    this.#worker.onmessage = ({ data: { trial, isLast } }: MessageEvent<Reply>) => {
      this.result = { board, trial };
      if (isLast) this.stop();
    };
    this.#worker.postMessage({ board, players: this.players, games: TRIAL_GAMES } satisfies Asked);
  }

  stop(status: 'idle' | 'failed' = 'idle'): void {
    this.#worker?.terminate();
    this.status = status;
  }
}
