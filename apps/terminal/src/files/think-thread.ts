import { think, ThinkingLine, type ComputerMove, type Question } from '@freehold/table';
import { Worker } from 'node:worker_threads';
import { workerFile } from './installed-path.ts';

let line: ThinkingLine | undefined;

/**
 * Has `master` think on a thread, which starts when it is first needed and then serves every game of the program. The
 * others answer sooner than a message could be passed.
 */
export function thinkOnThread(question: Question): ComputerMove | Promise<ComputerMove> {
  if (question.bot !== 'master') return think(question);
  if (!line || line.isBroken) line = startThread();
  return line.ask(question);
}

/** The thread keeps the program running only while a question is open. */
function startThread(): ThinkingLine {
  const worker = new Worker(workerFile('think'));
  const started = new ThinkingLine((asked) => {
    worker.ref();
    worker.postMessage(asked);
  });
  worker.on('error', ({ message }) => started.break(message));
  worker.on('message', (reply) => {
    started.hear(reply);
    if (started.isIdle) worker.unref();
  });
  return started;
}
