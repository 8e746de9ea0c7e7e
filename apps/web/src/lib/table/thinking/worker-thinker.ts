import { t } from '@freehold/i18n';
import { isLight, ThinkingLine, type Thinker } from '@freehold/table';
import lightUrl from './think-lightly.worker.ts?worker&url';
import fullUrl from './think.worker.ts?worker&url';

const NO_WORKER = t`Its program did not load. Resume to try again, or reload the page.`;

const shared = new Map<string, ThinkingLine>();

function startWorker(url: string): ThinkingLine {
  const worker = new Worker(url, { type: 'module' });
  const line = new ThinkingLine((asked) => worker.postMessage(asked));
  worker.onmessage = ({ data }) => line.hear(data);
  worker.onerror = () => {
    worker.terminate();
    line.break(NO_WORKER);
  };
  return line;
}

function workerFor(bot: string): ThinkingLine {
  const url = isLight(bot) ? lightUrl : fullUrl;
  const known = shared.get(url);
  const line = known && !known.isBroken ? known : startWorker(url);
  shared.set(url, line);
  return line;
}

/**
 * Thinks for computer players off the page's thread. Quick play's have a small worker, which starts now. The others'
 * starts when one is first asked. Both serve every later game too.
 */
export function workerThinker(): Thinker {
  workerFor('steady');
  return (question) => workerFor(question.bot).ask(question);
}
