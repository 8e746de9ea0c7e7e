import type { Position } from '@freehold/engine';
import { estimateLength } from '@freehold/views/length';

addEventListener('message', ({ data }: MessageEvent<Position>) => {
  estimateLength(data).then(postMessage, reportError);
});
