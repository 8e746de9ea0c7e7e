import type { GameState, Player, Result, RuleSetName, Seat } from '@freehold/engine';
import { list, say, textOf } from '@freehold/narration';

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
  /** The computer players were being held. */
  readonly paused: boolean;
}

/** The progress of a game that is being played now. */
export function progressOf(state: GameState, paused = false): Progress {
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
    paused,
  };
}

/** Where a game stands, in a few words: "Round 12 · Ada to move", or "Ada won in round 40". */
export function describeProgress({ players, round, waitingFor, result }: Progress): string {
  // The marks keep a name that is written from right to left from turning the words around it.
  const nameOf = (seat: Seat): string => `\u2068${players[seat].name}\u2069`;
  if (waitingFor !== null) return `Round ${round} · ${nameOf(waitingFor)} to move`;
  if (!result?.winners.length) return `Ended in round ${round}`;
  return `${textOf(list(result.winners.map((seat) => say`${nameOf(seat)}`)))} won in round ${round}`;
}
