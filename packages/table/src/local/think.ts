import { chooseMove, isBotName } from '@freehold/bots';
import { describeReason, textOf } from '@freehold/narration';
import type { Answer, Question } from './thinker.ts';

/** Thinks on the calling thread. A seat whose computer player is unknown here is played by `steady`. */
export function think({ bot, state, seed, muted }: Question): Answer {
  const move = chooseMove(isBotName(bot) ? bot : 'steady', state, { seed, muted });
  return { command: move.command, reason: textOf(describeReason(state, move)) };
}
