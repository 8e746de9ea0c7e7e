import { chooseMove, isBotName } from '@freehold/bots';
import type { ComputerMove, Question } from './thinker.ts';

/** Thinks on the calling thread. A seat whose computer player is unknown here is played by `steady`. */
export function think({ bot, state, seed, muted, standsIn }: Question): ComputerMove {
  return chooseMove(isBotName(bot) ? bot : 'steady', state, {
    seed,
    muted,
    trading: !standsIn,
    agreesToStop: !standsIn,
  });
}
