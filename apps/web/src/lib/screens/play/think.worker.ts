import { thinkLightly, type Question } from '@freehold/table';
import type { Asked, Reply, Setting } from './thinking.ts';

let known: Setting;
let replied = Promise.resolve();

function attempt<Move>(thinking: () => Move): Move | Reply {
  try {
    return thinking();
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

async function replyTo({ setting = known, state, ...rest }: Asked): Promise<void> {
  known = setting;
  const question: Question = { ...rest, state: { ...state, ...setting } };
  const reply = attempt(() => thinkLightly(question));
  if (reply) return postMessage(reply);
  const { think } = await import('./all-players.ts');
  postMessage(attempt(() => think(question)));
}

// Code that did not load is an error of the worker's, so that the page starts another, which tries again.
addEventListener('message', ({ data }: MessageEvent<Asked>) => {
  replied = replied.then(() => replyTo(data)).catch(reportError);
});
