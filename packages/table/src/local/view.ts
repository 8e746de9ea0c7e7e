import type { TableFeatures, TableView } from '../table.ts';
import type { Timer } from '../timer.ts';
import type { LocalGame } from './local-game.ts';
import { cueOf, peopleAreOut, peopleOf, type Controls } from './whose-move.ts';

/** What a local table offers, unless it is told otherwise. */
export const FEATURES: TableFeatures = {
  undo: true,
  hints: true,
  chat: false,
  pause: true,
  skip: true,
  manage: true,
  handOver: true,
  shortcuts: true,
};

/** What a local table shows now. */
export function viewOf(
  { state, record, presses, redoes }: LocalGame,
  controls: Controls,
  timer: Timer | null,
): TableView {
  const { settings, standingBids, paused, watching, trouble, marks, features } = controls;
  const isDone = controls.isDone();
  const cue = cueOf(state, controls);
  return {
    state,
    record,
    undoes: isDone ? null : (presses.at(-1) ?? null),
    redoes: isDone ? null : redoes,
    settings,
    standingBids,
    paused: paused !== false,
    timer,
    trouble,
    marks,
    seats: isDone ? [] : peopleOf(state),
    deciding: cue.by === 'person' ? cue.seat : null,
    features,
    peopleAreOut: peopleAreOut(state) && !watching && !isDone,
  };
}
