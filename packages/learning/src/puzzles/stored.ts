import type { Money } from '@freehold/engine';

/** What a puzzle asks about. The last two come only from a player's own games. */
export const THEMES = ['offer', 'bid', 'build', 'raise', 'trade', 'jail', 'buy', 'move'] as const;

/** The name of a theme. */
export type Theme = (typeof THEMES)[number];

/** An answer is right if it keeps this share of what the best one gains on the tempting one. */
export const RIGHT_SHARE = 2 / 3;

/** One answer to a puzzle, with what it leads to. */
export interface StoredAnswer {
  /** In the notation, each with its player. None means leaving things as they are. */
  readonly commands: readonly string[];
  /** The player's chance of winning after it, as a fraction. */
  readonly chance: number;
  readonly right: boolean;
  /** The other amounts that are right in its place: of a bid, or of the cash paid in a trade, negative if received. */
  readonly range?: readonly [Money, Money];
}

/** A puzzle as it is shipped, and as a player's own mistake is kept. */
export interface StoredPuzzle {
  readonly id: string;
  readonly theme: Theme;
  /** The name of the player who is asked. */
  readonly player: string;
  /** A position file's JSON, whose moves lead up to the question. */
  readonly position: object;
  /** The best first, and the tempting one second. */
  readonly answers: readonly StoredAnswer[];
}

/** A puzzle that whole games have borne out. */
export interface MinedPuzzle extends StoredPuzzle {
  readonly rating: number;
  /** How many games were played after each of the first two answers, and the standard error of the gap between them. */
  readonly games: number;
  readonly error: number;
}
