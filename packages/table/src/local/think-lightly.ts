import { contextsFor, novice, steady } from '@freehold/bots';
import type { ComputerMove, Question } from './thinker.ts';

/** Whether `thinkLightly` has a computer player. */
export function isLight(bot: string): boolean {
  return bot === 'novice' || bot === 'steady';
}

/** What `think` gives for `novice` and `steady`, without the far larger code of the others. */
export function thinkLightly({ bot, state, seed, muted, standsIn }: Question): ComputerMove {
  const contextAt = contextsFor({ seed, muted, trading: !standsIn, agreesToStop: !standsIn });
  return (bot === 'novice' ? novice : steady)(state, contextAt(state));
}
