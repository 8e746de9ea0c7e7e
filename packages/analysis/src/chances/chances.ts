import { positionValues } from '@freehold/bots';
import type { Command, GameState } from '@freehold/engine';
import { CLASSIC } from './classic.generated.ts';
import { featuresOf } from './features.ts';
import { predict } from './network.ts';
import { settled, stateAfter } from './settle.ts';
import { SIMPLE } from './simple.generated.ts';

/** By seat, the chance of winning, as a fraction. */
export type Chances = readonly number[];

/** Everyone's chance of winning from any position, if all play on as `expert` does. Where nobody can win, each is 0. */
export function winningChances(state: GameState): Chances {
  return chancesAtRoll(state.rules.money ? settled(state) : state);
}

/** The same for a position that is settled: someone is about to roll, or the game is over. */
export function chancesAtRoll(state: GameState): Chances {
  const { players, result, rules } = state;
  if (result || !rules.money) return positionValues(state);
  const { seats, figures } = featuresOf(state);
  const predicted = predict(rules.raisingMoney ? CLASSIC : SIMPLE, figures);
  return players.map((_, seat) => predicted[seats.indexOf(seat)] ?? 0);
}

/** Everyone's chances after some commands; `null` if the rules refuse one. */
export function chancesAfter(state: GameState, commands: readonly Command[]): Chances | null {
  const after = stateAfter(state, commands);
  return after && winningChances(after);
}
