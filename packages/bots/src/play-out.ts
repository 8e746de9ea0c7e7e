import { playInPlace, type Game } from '@freehold/engine';
import type { Bot, Move } from './bot.ts';
import { contextsFor, type MoveOptions } from './context.ts';

/** How to play a game out. */
export interface PlayOutOptions extends MoveOptions {
  /** Play stops, with no result, when the round after this one starts. */
  readonly lastRound?: number;
  /** Is told of each move once it has been played. */
  readonly onMove?: (move: Move) => void;
}

/** Plays a started game in place, with one computer player for each seat, to its end or to `lastRound`. */
export function playOut(game: Game, bots: readonly Bot[], options: PlayOutOptions): void {
  const { state } = game;
  const { lastRound = Infinity, onMove } = options;
  const contextAt = contextsFor(options);
  while (state.wait && state.round <= lastRound) {
    const move = bots[state.wait.seat](state, contextAt(state));
    const refusal = playInPlace(game, move.command);
    if (refusal) throw new Error(`A computer player's ${JSON.stringify(move)} was refused: ${refusal.code}.`);
    if (onMove) onMove(move);
  }
}
