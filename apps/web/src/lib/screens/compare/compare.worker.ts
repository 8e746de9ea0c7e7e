import { playComparison, playExpertGames, type Comparison } from '@freehold/analysis';
import type { Batch } from './messages.ts';

/** The first copy that arrives is kept, since what is worked out about a board is remembered by the object. */
let kept: Comparison | undefined;

addEventListener('message', ({ data: { comparison, kind, from, count } }: MessageEvent<Batch>) => {
  const numbers = Array.from({ length: count }, (_, place) => from + place);
  const play = kind === 'games' ? playComparison : playExpertGames;
  play((kept ??= comparison), { numbers }).then(postMessage, reportError);
});
