import { NOBODY, seededLuck, type GameState, type Seat } from '@freehold/engine';
import type { BotContext, Manners } from './bot.ts';

/** What settles a computer player's choices besides the state. It is plain data. */
export interface MoveOptions extends Partial<Manners> {
  readonly seed: number;
}

/** Far past the game's own streams, so that the game's seed tells a computer player nothing of the dice or cards. */
const FIRST_STREAM = 104;

/**
 * Gives the context for each move of a game, the same for the same seed and step. One object is reused, so a context
 * is good only until the next is asked for.
 */
export function contextsFor(options: MoveOptions): (state: GameState) => BotContext {
  const { seed, muted = [], trading = true, agreesToStop = true } = options;
  const luck = seededLuck(seed);
  let step = 0;
  let draws = 0;
  const random = (bound: number): number => luck.draw(FIRST_STREAM + draws++, step, bound);
  const context: BotContext & { seat: Seat } = { seat: NOBODY, muted, trading, agreesToStop, random };
  return (state) => {
    if (!state.wait) throw new Error('The game waits for nobody, so there is no move to choose.');
    context.seat = state.wait.seat;
    step = state.step;
    draws = 0;
    return context;
  };
}
