import type { GameState, Player, Result, RuleSetName, Seat } from '@freehold/engine';
import type { Bookmark } from '@freehold/table';

/** How far a saved game has come: enough to list it without reading its record. */
export interface Progress {
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt: number;
  readonly rules: RuleSetName;
  readonly board: string;
  readonly step: number;
  readonly round: number;
  readonly players: readonly Pick<Player, 'name' | 'piece' | 'bot' | 'bankrupt'>[];
  /** By square. */
  readonly owners: readonly Seat[];
  readonly waitingFor: Seat | null;
  readonly result: Result | null;
  /** The computer players were being held. Only saves without a bookmark have it. */
  readonly paused?: boolean;
  readonly bookmark?: Bookmark;
}

/** The progress of a game that is being played now. */
export function progressOf(state: GameState, bookmark?: Bookmark): Progress {
  const { rules, board, step, round, players, owners, wait, result } = state;
  return {
    playedAt: Date.now(),
    rules: rules.name,
    board: board.name,
    step,
    round,
    players: players.map(({ name, piece, bot, bankrupt }) => ({ name, piece, bot, bankrupt })),
    owners,
    waitingFor: wait?.seat ?? null,
    result,
    bookmark,
  };
}
