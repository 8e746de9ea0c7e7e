import type { Position } from '@freehold/engine';
import type { LengthEstimate } from '@freehold/views';
import { Worker } from 'node:worker_threads';
import { workerFile } from '../../files/installed-path.ts';

/** An estimate that a thread is working on. */
interface RunningEstimate {
  /** Never settles if the estimate is stopped. */
  readonly found: Promise<LengthEstimate>;
  stop(): void;
}

/** Starts to work out how long a game would take, on a thread of its own. */
export function startEstimate(position: Position): RunningEstimate {
  const worker = new Worker(workerFile('length'), { workerData: position });
  return {
    found: new Promise((resolve, reject) => worker.on('error', reject).on('message', resolve)),
    stop: () => void worker.removeAllListeners('message').terminate(),
  };
}
