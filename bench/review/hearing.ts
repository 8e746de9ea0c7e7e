import type { GameRecord } from '@freehold/engine';
import { screen, type Screening } from '../../packages/analysis/src/review/screening.ts';

/** The first part of a review. With `rulingsOn`, it lets a benchmark skip the graph and stop at what it measures. */
export function screeningOf(record: GameRecord): Screening {
  const screening = screen(record);
  let reached = screening.next();
  while (!reached.done) reached = screening.next();
  return reached.value;
}
