import { refusalOf } from '../chart/fast-driver.ts';
import { play } from '../chart/xstate-driver.ts';
import type { Script } from '../luck/luck.ts';
import { foldRecord } from '../record/fold.ts';
import type { GameRecord } from '../record/record.ts';
import { startRecord } from '../record/start.ts';
import { luckOf } from '../record/verify.ts';
import type { Refusal } from '../refusals.ts';
import { createPosition, type Holding, type PositionDraft } from '../setup/position.ts';
import type { GameState, Player } from '../state/state.ts';
import { commandOf, seatOf, type Move } from './moves.ts';

/** A situation at the table. */
export interface Situation {
  readonly record: GameRecord;
  readonly state: GameState;
  /** The situation after some moves. It throws if one is refused. */
  after(...moves: Move[]): Situation;
  /** Why a move would be refused, or `null` if it is legal. */
  refusal(move: Move): Refusal | null;
  player(name: string): Player;
  /** Who must do what, as in `Bo to bid`, or `nobody` once the game is over. */
  readonly awaits: string;
}

/** Deeds for a player of `given`, all at one level, or all mortgaged. */
export function holding(squares: readonly number[], level: number | 'mortgaged' = 0): Holding[] {
  return squares.map((square) => ({
    square,
    level: level === 'mortgaged' ? 0 : level,
    mortgaged: level === 'mortgaged',
  }));
}

/** Starts a test mid-game, at the first player's `roll`, with any luck scripted. */
export function given({ dice, speedDice, cards, ...draft }: PositionDraft & Script): Situation {
  const position = createPosition({ turn: 0, ...draft });
  return situationOf(
    startRecord(position, { seed: 1, script: { dice, cards, ...(speedDice && { speedDice }) } }),
  );
}

function situationOf(record: GameRecord): Situation {
  const state = foldRecord(record);
  const { wait, players } = state;
  return {
    record,
    state,
    awaits: wait ? `${players[wait.seat].name} to ${wait.to}` : 'nobody',
    player: (name) => players[seatOf(state, name)],
    refusal: (move) => refusalOf(state, commandOf(state, move)),
    after(move, ...rest) {
      const command = commandOf(state, move);
      const result = play(state, command, luckOf(record));
      if (!result.ok) throw new Error(`${JSON.stringify(move)} was refused: ${result.refusal.code}`);
      const step = { step: result.state.step, command, facts: result.facts };
      const next = situationOf({ header: record.header, entries: [...record.entries, step] });
      return rest.length > 0 ? next.after(...rest) : next;
    },
  };
}
