import { t } from '@freehold/i18n';
import { isLight, type ComputerMove, type Question, type Thinker } from '@freehold/table';
import lightUrl from './think-lightly.worker.ts?worker&url';
import fullUrl from './think.worker.ts?worker&url';
import type { Asked, Reply, Setting } from './thinking.ts';

const NO_WORKER = t`Its program did not load. Resume to try again, or reload the page.`;

class ThinkingWorker {
  readonly #worker: Worker;
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #sent: Setting | undefined;
  failed = false;

  constructor(url: string) {
    this.#worker = new Worker(url, { type: 'module' });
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

const shared = new Map<string, ThinkingWorker>();

function workerFor(bot: string): ThinkingWorker {
  const url = isLight(bot) ? lightUrl : fullUrl;
  const known = shared.get(url);
  const worker = known && !known.failed ? known : new ThinkingWorker(url);
  shared.set(url, worker);
  return worker;
}

/**
 * Thinks for computer players off the page's thread. Quick play's have a small worker, which starts now. The others'
 * starts when one is first asked. Both serve every later game too.
 */
export function workerThinker(): Thinker {
  workerFor('steady');
  return (question) => workerFor(question.bot).ask(question);
}
