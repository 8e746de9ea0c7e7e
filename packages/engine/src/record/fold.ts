import { apply } from '../state/apply.ts';
import { initialState } from '../state/initial.ts';
import type { GameState } from '../state/state.ts';
import { entriesUpTo, isStep, type Entry, type GameRecord, type RecordHeader } from './record.ts';

/** The state at step 0, after the opening facts. */
export function openingState({ position, opening }: RecordHeader): GameState {
  const state = initialState(position);
  for (const fact of opening) apply(state, fact);
  return state;
}

/** Folds one step or note into a state, in place. */
export function applyEntry(state: GameState, entry: Entry): void {
  if (isStep(entry)) {
    for (const fact of entry.facts) apply(state, fact);
    state.step = entry.step;
  } else if (entry.note === 'seat-changed') {
    state.players[entry.seat].bot = entry.bot;
  } else if (entry.note === 'round-limit-set') {
    state.rules = { ...state.rules, maxRounds: entry.maxRounds };
  }
}

/** The state after a step of a record, by default its last. Only facts are folded: no rule is consulted. */
export function foldRecord({ header, entries }: GameRecord, step = Infinity): GameState {
  const state = openingState(header);
  for (const entry of entriesUpTo(entries, step)) applyEntry(state, entry);
  return state;
}
