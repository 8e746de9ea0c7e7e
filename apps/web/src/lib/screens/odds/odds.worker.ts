import { landingOdds, returnsOf } from '@freehold/odds';
import type { Reply, Asked } from './messages.ts';

addEventListener('message', ({ data: { setting, question } }: MessageEvent<Asked>) => {
  postMessage({
    odds: landingOdds(setting, question),
    returns: returnsOf(setting, question.jail),
  } satisfies Reply);
});
