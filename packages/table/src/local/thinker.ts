import type { Reason } from '@freehold/bots';
import type { Command, GameState, Luck, Seat } from '@freehold/engine';

/** All that a computer player is given. It is plain data, so that it can be posted to a worker. */
export interface Question {
  readonly bot: string;
  readonly state: GameState;
  /** The computer players' own seed, which tells nothing about the dice. */
  readonly seed: number;
  /** People who want no unasked offers. */
  readonly muted: readonly Seat[];
  /** Whether it plays for a person who is away, in whose name it agrees to nothing. */
  readonly standsIn?: boolean;
}

/** A computer player's command for the awaited seat, and why. An outside program gives no reason. */
export interface ComputerMove {
  readonly command: Command;
  readonly reason: Reason | null;
}

/** Whatever thinks for a table's computer players: this thread, a worker or an outside program. */
export type Thinker = (question: Question) => ComputerMove | Promise<ComputerMove>;

/** A stream of the game's luck that the engine never draws from. */
const THINKING_STREAM = 99;

/** The computer players' seed in a game. */
export function thinkingSeed(luck: Luck): number {
  return luck.draw(THINKING_STREAM, 0, 2 ** 31);
}
