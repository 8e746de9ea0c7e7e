import type { Command, Level, Money, Seat, SquareIndex } from '@freehold/engine';

/** What must hold when a lesson ends. Its player must also still be in the game. */
export interface Goal {
  /** Deeds to own unmortgaged, each at this level or higher. */
  readonly owns: readonly { readonly square: SquareIndex; readonly level: Level }[];
  /** The least cash in hand, and the least rent to have collected. */
  readonly cash?: Money;
  readonly rent?: Money;
  readonly inJail?: boolean;
  /** The most houses that the bank may have left. */
  readonly bankHouses?: number;
}

/** How one way of playing a lesson's position fares, in whole games of `expert`. */
export interface Evidence {
  readonly label: string;
  readonly moves: readonly Command[];
  /** As a fraction. */
  readonly wins: number;
}

/** What a position file adds to make a lesson of its position. It is plain data. */
export interface Lesson {
  readonly title: string;
  readonly intro: string;
  readonly task: string;
  /** The one person at the table. */
  readonly seat: Seat;
  /** It ends when so many turns have, whosever they are. */
  readonly turns: number;
  readonly goal: Goal;
  /** What is said after a miss, and after a success. */
  readonly hint?: string;
  readonly advice?: string;
  /** The advised way comes first. */
  readonly evidence: readonly Evidence[];
}
