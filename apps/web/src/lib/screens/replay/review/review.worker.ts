import { reviewsOf } from '@freehold/analysis';
import type { GameRecord } from '@freehold/engine';

addEventListener('message', ({ data }: MessageEvent<GameRecord>) => {
  for (const review of reviewsOf(data)) postMessage(review);
});
