import { contextsFor, novice, steady } from '@freehold/bots';
import type { ComputerMove, Question } from './thinker.ts';

/** Whether `thinkLightly` has a computer player. */
export function isLight(bot: string): boolean {
  return bot === 'novice' || bot === 'steady';
}

/** What `think` gives for `novice` and `steady`, without the far larger code of the others. */
export function thinkLightly({ bot, state, seed, muted }: Question): ComputerMove {
  return (bot === 'novice' ? novice : steady)(state, contextsFor({ seed, muted })(state));
}
