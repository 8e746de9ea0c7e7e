import type { Command } from '../commands.ts';
import { play } from '../chart/xstate-driver.ts';
import { seededLuck, type Script } from '../luck/luck.ts';
import { foldRecord } from '../record/fold.ts';
import type { GameRecord, Step } from '../record/record.ts';
import { startRecord } from '../record/start.ts';
import { createPosition, type Holding, type PositionDraft } from '../setup/position.ts';
import type { GameState } from '../state/state.ts';

/** A situation at the table. */
export interface Situation {
  readonly record: GameRecord;
  readonly state: GameState;
  /** The situation after some commands. A bare word is the awaited player's. It throws if one is refused. */
  after(...commands: (Command | Command['type'])[]): Situation;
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
export function given({ dice, cards, ...draft }: PositionDraft & Script): Situation {
  return situationOf(
    startRecord(createPosition({ turn: 0, ...draft }), { seed: 1, script: { dice, cards } }),
    { dice, cards },
  );
}

function situationOf(record: GameRecord, script: Script): Situation {
  const state = foldRecord(record);
  const after: Situation['after'] = (first, ...rest) => {
    const command = (typeof first === 'string' ? { type: first, seat: state.wait?.seat } : first) as Command;
    const result = play(state, command, seededLuck(1, script));
    if (!result.ok) throw new Error(`${JSON.stringify(command)} was refused: ${result.refusal.code}`);
    const step: Step = { step: result.state.step, command, facts: result.facts };
    const next = situationOf({ header: record.header, entries: [...record.entries, step] }, script);
    return rest.length > 0 ? next.after(...rest) : next;
  };
  return { record, state, after };
}
