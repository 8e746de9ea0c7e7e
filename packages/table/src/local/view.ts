import type { TableFeatures, TableView } from '../table.ts';
import { cueOf, peopleAreOut, peopleOf, type Mood } from './conductor.ts';
import type { LocalGame } from './local-game.ts';

const FEATURES: TableFeatures = {
  undo: true,
  hints: true,
  chat: false,
  pause: true,
  skip: true,
  manage: true,
  handOver: true,
};

/** What a local table shows now. */
export function viewOf({ state, record, presses, redoes }: LocalGame, mood: Mood): TableView {
  const { settings, standingBids, paused, watching, trouble } = mood;
  const cue = cueOf(state, mood);
  return {
    state,
    record,
    undoes: presses.at(-1) ?? null,
    redoes,
    settings,
    standingBids,
    paused: paused !== false,
    trouble,
    seats: peopleOf(state),
    deciding: cue.by === 'person' ? cue.seat : null,
    features: FEATURES,
    peopleAreOut: peopleAreOut(state) && !watching,
  };
}
