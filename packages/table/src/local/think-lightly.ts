import { contextsFor, novice, steady } from '@freehold/bots';
import type { ComputerMove, Question } from './thinker.ts';

/** What `think` gives for `novice` and `steady`, without the far larger code of the others; for those, `null`. */
export function thinkLightly({ bot, state, seed, muted }: Question): ComputerMove | null {
  const player = bot === 'steady' ? steady : bot === 'novice' ? novice : null;
  return player && player(state, contextsFor({ seed, muted })(state));
}
