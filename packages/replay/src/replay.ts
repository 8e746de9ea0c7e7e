import type { Moment } from '@freehold/diagram';
import {
  applyEntry,
  copyState,
  isStep,
  luckOf,
  openingState,
  type GameRecord,
  type GameState,
  type Luck,
  type Step,
} from '@freehold/engine';
import { marksOf, type Mark } from './marks.ts';

/** A record indexed so that any step of it is quick to reach. Step 0 is the start. It consults no rule. */
export interface Replay {
  readonly record: GameRecord;
  readonly lastStep: number;
  /** The steps after which a turn, or a round, has just begun, in order. */
  readonly turnStarts: readonly number[];
  readonly roundStarts: readonly number[];
  readonly marks: readonly Mark[];
  /** A step by its number; `null` for step 0. */
  stepAt(step: number): Step | null;
  /** Where a step stands among the record's entries; -1 for step 0. */
  placeOf(step: number): number;
  /** The state after a step and the notes that follow it. Each call gives a copy of its own. */
  stateAt(step: number): GameState;
  /** The same, with what the chart needs in order to trace the step. */
  momentAt(step: number): Moment;
  /** The record cut down to the last entries up to a step: enough to find the dice that lie on the board. */
  recentAt(step: number): GameRecord;
}

/** A seek folds at most this many entries. */
const CHECKPOINT_EVERY = 256;

/** Folds a record once, keeping checkpoints and noting where its turns, rounds and marks are. */
export function openReplay(record: GameRecord): Replay {
  const { entries } = record;
  const state = openingState(record.header);
  const checkpoints = [copyState(state)];
  const places = [-1];
  const turnStarts = [0];
  const roundStarts = [0];
  const marks: Mark[] = [];
  entries.forEach((entry, place) => {
    const { turns, round } = state;
    const groupOwners = state.groupOwners.slice();
    applyEntry(state, entry);
    if ((place + 1) % CHECKPOINT_EVERY === 0) checkpoints.push(copyState(state));
    if (!isStep(entry)) return;
    places.push(place);
    if (state.turns > turns) turnStarts.push(entry.step);
    if (state.round > round) roundStarts.push(entry.step);
    marks.push(...marksOf(entry, groupOwners, state));
  });

  let luck: Luck | undefined;
  const stepAt = (step: number): Step | null => (step > 0 ? (entries[places[step]] as Step) : null);
  const stateAt = (step: number): GameState => {
    const end = places[step + 1] ?? entries.length;
    const checkpoint = Math.floor(end / CHECKPOINT_EVERY);
    const folded = copyState(checkpoints[checkpoint]);
    for (let place = checkpoint * CHECKPOINT_EVERY; place < end; place++) applyEntry(folded, entries[place]);
    return folded;
  };
  return {
    record,
    lastStep: places.length - 1,
    turnStarts,
    roundStarts,
    marks,
    stepAt,
    placeOf: (step) => places[step],
    stateAt,
    recentAt(step) {
      const end = places[step] + 1;
      return { header: record.header, entries: entries.slice(Math.max(0, end - CHECKPOINT_EVERY), end) };
    },
    momentAt(step) {
      const command = stepAt(step)?.command;
      const last = command ? { before: stateAt(step - 1), command, luck: (luck ??= luckOf(record)) } : null;
      return { state: stateAt(step), last };
    },
  };
}

/** Where a game in progress stands, for the chart beside it. */
export function latestMoment(record: GameRecord): Moment {
  const replay = openReplay(record);
  return replay.momentAt(replay.lastStep);
}
