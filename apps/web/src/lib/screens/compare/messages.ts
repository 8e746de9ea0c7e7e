import type { Comparison } from '@freehold/analysis';

/** Some games for a worker to play: `count` of them from the number `from`. It answers with their totals. */
export interface Batch {
  readonly comparison: Comparison;
  readonly kind: 'games' | 'expertGames';
  readonly from: number;
  readonly count: number;
}
