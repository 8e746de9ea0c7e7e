import {
  entriesUpTo,
  isStep,
  scriptOf,
  type GameRecord,
  type GameState,
  type LuckSource,
  type Note,
  type Seat,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import type { Caption } from '@freehold/narration';
import { freshSeed } from '@freehold/table';
import type { Replay } from './replay.ts';

/** How to play on from a replay. */
export interface Fork {
  readonly step: number;
  /** The seat to take. */
  readonly seat: Seat;
  /** `same` gives the rolls and cards that the record had to come, in their order. */
  readonly luck: 'same' | 'fresh';
  /** The computer player that takes the seats of the other people; `null` leaves them to people. */
  readonly standIn: string | null;
}

/** How both apps present the choice of luck. */
export const LUCK_CAPTIONS: Readonly<Record<Fork['luck'], Caption>> = {
  same: { label: t`The same dice`, help: t`The rolls and cards come in the order that they did.` },
  fresh: { label: t`Fresh dice`, help: t`Every roll and card from here on is new.` },
};

/** Why there is no fork at the last step of a finished game. */
export const TOO_LATE_TO_FORK = t`The game is over here. Go back a step or more to play on.`;

/** The seats that a fork may take in a state: those still in a game that is not over. */
export function forkableSeats({ players, wait }: GameState): Seat[] {
  return wait ? [...players.keys()].filter((seat) => !players[seat].bankrupt) : [];
}

/** The fork to offer first: the seat asked for, or else the awaited player's. `null` once the game is over. */
export function firstFork({ step, wait }: GameState, seat = wait?.seat): Fork | null {
  return wait && seat !== undefined ? { step, seat, luck: 'same', standIn: 'steady' } : null;
}

/** Whether a fork leaves other people in the game, whose seats its `standIn` would take. */
export function leavesOtherPeople(state: GameState, { seat }: Fork): boolean {
  return forkableSeats(state).some((other) => other !== seat && state.players[other].bot === null);
}

/** A new game with a replay's history up to a step. The replay's record is left alone. */
export function forkRecord(
  replay: Replay,
  { step, seat, luck, standIn }: Fork,
  seed = freshSeed(),
): GameRecord {
  const { record } = replay;
  const { header } = record;
  const state = replay.stateAt(step);
  const history = entriesUpTo(record.entries, step).filter(
    (entry) => isStep(entry) || entry.note !== 'seed-revealed',
  );
  const handovers = forkableSeats(state).flatMap((other): Note[] => {
    const was = state.players[other].bot;
    const bot = other === seat ? null : (was ?? standIn);
    return bot === was ? [] : [{ note: 'seat-changed', seat: other, bot }];
  });
  // Luck that has been seen is written out as a script, so that the history stays true under the new seed.
  const seen = luck === 'same' ? record : { header, entries: history };
  const source: LuckSource =
    luck === 'same' && 'seed' in header.luck ? header.luck : { seed, script: scriptOf(seen) };
  return { header: { ...header, luck: source }, entries: [...history, ...handovers] };
}
