import { think } from '@freehold/table';
import type { Asked, Reply, Setting } from './thinking.ts';

let known: Setting;

function replyTo({ setting = known, state, ...question }: Asked): Reply {
  known = setting;
  try {
    return think({ ...question, state: { ...state, ...setting } });
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Asked>) => postMessage(replyTo(data)));
