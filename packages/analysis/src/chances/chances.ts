import { judge } from '@freehold/bots';
import type { Command, GameState } from '@freehold/engine';
import { meanAfterRoll } from './next-roll.ts';
import { settled, stateAfter } from './settle.ts';

/** By seat, the chance of winning, as a fraction. */
export type Chances = readonly number[];

/**
 * Everyone's chance of winning from any position, if all play on as `expert` does. Where nobody can win, each is 0. It
 * looks one roll ahead, which takes about a millisecond.
 */
export function winningChances(state: GameState): Chances {
  if (!state.rules.money) return judge(state);
  const start = settled(state);
  return start.wait ? meanAfterRoll(start) : judge(start);
}

/** The chances at a glance, for a position that is settled: someone is about to roll, or the game is over. */
export const chancesAtRoll: (state: GameState) => Chances = judge;

/** Everyone's chances after some commands; `null` if the rules refuse one. */
export function chancesAfter(state: GameState, commands: readonly Command[]): Chances | null {
  const after = stateAfter(state, commands);
  return after && winningChances(after);
}
