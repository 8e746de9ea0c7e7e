import type { Position } from '@freehold/engine';
import { lengthKey, SETTLING_MS, type LengthEstimate } from '@freehold/views';
import workerUrl from './length.worker.ts?worker&url';

/** How long the game that a form describes would take. It follows the form, and is made while a component starts. */
export class Estimate {
  /** The last answer, which stays while the next is worked out. */
  value = $state.raw<LengthEstimate | null>(null);
  isWorking = $state(true);

  /** `positionOf` gives `null` while the form describes no game that could be played. */
  constructor(positionOf: () => Position | null) {
    const position = $derived(positionOf());
    const key = $derived(position && lengthKey(position));
    $effect(() => {
      if (key === null) return this.#settle(null);
      let worker: Worker | undefined;
      this.isWorking = true;
      const timeout = setTimeout(() => {
        worker = new Worker(workerUrl, { type: 'module' });
        worker.onmessage = ({ data }: MessageEvent<LengthEstimate>) => this.#settle(data);
        worker.onerror = () => this.#settle(null);
        worker.postMessage(position);
      }, SETTLING_MS);
      return () => {
        clearTimeout(timeout);
        worker?.terminate();
      };
    });
  }

  #settle(value: LengthEstimate | null): void {
    this.value = value;
    this.isWorking = false;
  }
}
