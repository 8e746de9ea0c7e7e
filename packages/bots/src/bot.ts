import type { Command, GameState, Seat } from '@freehold/engine';
import type { Reason } from './reason.ts';

/** A command, with why it was chosen. It is plain data. */
export interface Move {
  readonly command: Command;
  readonly reason: Reason;
}

/** What the table asks of its computer players, whichever they are. */
export interface Manners {
  /** Players who want no unasked offers. */
  readonly muted: readonly Seat[];
  /** When false, the player makes no offers and rejects all, as a stand-in for an absent person should. */
  readonly trading: boolean;
  /** Whether to accept a proposal to stop. */
  readonly agreesToStop: boolean;
}

/** All that a computer player is told besides the state. It lasts for one call. */
export interface BotContext extends Manners {
  /** The awaited seat, which the player is to move for. */
  readonly seat: Seat;
  /** A whole number from 0 to `bound - 1`, unrelated to the dice and the cards. */
  readonly random: (bound: number) => number;
}

/** A computer player: a legal move for the awaited seat. It keeps no memory and leaves the state as it is. */
export type Bot = (state: GameState, context: BotContext) => Move;
