import { type Bot, playOut } from '@freehold/bots';
import {
  type Fact,
  foldRecord,
  type GameRecord,
  luckOf,
  type Position,
  startRecord,
  type Step,
} from '@freehold/engine';

/** How `playGame` plays. */
export interface PlayGameOptions {
  /** Settles the dice, the cards and the computer players' chance choices. */
  readonly seed: number;
  /** A game that outlasts this round is left unfinished, with no result. The default is 1,000. */
  readonly lastRound?: number;
}

/**
 * Plays a whole game between computer players, one for each seat, and gives its record. `foldRecord` tells how it
 * ended. It throws if the rules refuse a player's move.
 */
export function playGame(
  position: Position,
  bots: readonly Bot[],
  { seed, lastRound = 1000 }: PlayGameOptions,
): GameRecord {
  if (bots.length !== position.players.length) {
    throw new RangeError(
      `The position has ${position.players.length} seats, but ${bots.length} were filled.`,
    );
  }
  const opened = startRecord(position, { seed });
  const game = { state: foldRecord(opened), luck: luckOf(opened), facts: [] as Fact[] };
  const entries: Step[] = [];
  playOut(game, bots, {
    seed,
    lastRound,
    onMove: ({ command }) => entries.push({ step: game.state.step, command, facts: game.facts.splice(0) }),
  });
  return { header: opened.header, entries };
}
