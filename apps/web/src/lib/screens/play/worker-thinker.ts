import { t } from '@freehold/i18n';
import type { ComputerMove, Question, Thinker } from '@freehold/table';
import workerUrl from './think.worker.ts?worker&url';
import type { Asked, Reply, Setting } from './thinking.ts';

const NO_WORKER = t`Its program did not load. Resume to try again, or reload the page.`;

class ThinkingWorker {
  readonly #worker = new Worker(workerUrl, { type: 'module' });
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #sent: Setting | undefined;
  failed = false;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    this.#worker.onerror = () => {
      this.failed = true;
      this.#worker.terminate();
      for (const hear of this.#waiting.splice(0)) hear({ failure: NO_WORKER });
    };
  }

  async ask({ state: { board, layout, rules, ...state }, ...question }: Question): Promise<ComputerMove> {
    const known = this.#sent?.board === board && this.#sent.rules === rules;
    this.#sent = { board, layout, rules };
    this.#worker.postMessage({ ...question, state, setting: known ? undefined : this.#sent } satisfies Asked);
    const reply = await new Promise<Reply>((hear) => this.#waiting.push(hear));
    if ('failure' in reply) throw new Error(reply.failure);
    return reply;
  }
}

let shared: ThinkingWorker | undefined;

function worker(): ThinkingWorker {
  if (!shared || shared.failed) shared = new ThinkingWorker();
  return shared;
}

/** Thinks for computer players off the page's thread. The worker starts now, and serves every later game too. */
export function workerThinker(): Thinker {
  worker();
  return (question) => worker().ask(question);
}
