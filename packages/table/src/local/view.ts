import type { TableFeatures, TableView } from '../table.ts';
import type { Timer } from '../timer.ts';
import type { LocalGame } from './local-game.ts';
import { cueOf, peopleAreOut, peopleOf, type Controls } from './whose-move.ts';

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
export function viewOf(
  { state, record, presses, redoes }: LocalGame,
  controls: Controls,
  timer: Timer | null,
): TableView {
  const { settings, standingBids, paused, watching, trouble } = controls;
  const cue = cueOf(state, controls);
  return {
    state,
    record,
    undoes: presses.at(-1) ?? null,
    redoes,
    settings,
    standingBids,
    paused: paused !== false,
    timer,
    trouble,
    seats: peopleOf(state),
    deciding: cue.by === 'person' ? cue.seat : null,
    features: FEATURES,
    peopleAreOut: peopleAreOut(state) && !watching,
  };
}
