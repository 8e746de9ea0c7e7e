import {
  applyEntry,
  copyState,
  foldRecord,
  isStep,
  luckOf,
  openingState,
  play,
  type Command,
  type GameRecord,
  type GameState,
  type Luck,
  type Note,
  type Refusal,
  type Step,
} from '@freehold/engine';
import { assistedCommand } from '../assist.ts';
import type { TableSettings } from '../settings.ts';

interface Undone {
  readonly record: GameRecord;
  readonly decision: Step;
}

/** A record that grows by commands and notes, and shrinks by people's decisions. It knows nothing of time. */
export class LocalGame {
  #record: GameRecord;
  #state: GameState;
  readonly luck: Luck;
  readonly #decisions: Step[] = [];
  #undone: Undone[] = [];

  /** A record does not say which commands a table sent for a person, so `settings` settles that for its past steps. */
  constructor(record: GameRecord, settings: TableSettings) {
    this.#record = record;
    this.luck = luckOf(record);
    this.#state = openingState(record.header);
    for (const entry of record.entries) {
      if (isStep(entry) && isDecision(this.#state, entry.command, settings)) this.#decisions.push(entry);
      applyEntry(this.#state, entry);
    }
  }

  get record(): GameRecord {
    return this.#record;
  }

  get state(): GameState {
    return this.#state;
  }

  /** The decision that `undo` would take back. */
  get undoes(): Step | null {
    return this.#decisions.at(-1) ?? null;
  }

  /** The decision that `redo` would play again. */
  get redoes(): Step | null {
    return this.#undone.at(-1)?.decision ?? null;
  }

  /** Plays a command, either a person's own decision or one that the table made. */
  play(command: Command, by: 'person' | 'table'): Step | Refusal {
    const result = play(this.#state, command, this.luck);
    if (!result.ok) return result.refusal;
    const step = { step: result.state.step, command, facts: result.facts };
    this.#advance(step, result.state);
    if (by === 'person') this.#decisions.push(step);
    return step;
  }

  /** Adds a note. */
  note(note: Note): void {
    const state = copyState(this.#state);
    applyEntry(state, note);
    this.#advance(note, state);
  }

  /** Cuts the record back to before the last decision. Notes made since are kept, since they are not moves. */
  undo(): void {
    const decision = this.#decisions.pop();
    if (!decision) return;
    const { header, entries } = this.#record;
    const cut = entries.lastIndexOf(decision);
    this.#undone.push({ record: this.#record, decision });
    this.#restore({ header, entries: entries.filter((entry, place) => place < cut || !isStep(entry)) });
  }

  /** Puts back what the last `undo` cut. */
  redo(): void {
    const undone = this.#undone.pop();
    if (!undone) return;
    this.#decisions.push(undone.decision);
    this.#restore(undone.record);
  }

  #advance(entry: Step | Note, state: GameState): void {
    this.#record = { header: this.#record.header, entries: [...this.#record.entries, entry] };
    this.#state = state;
    this.#undone = [];
  }

  #restore(record: GameRecord): void {
    this.#record = record;
    this.#state = foldRecord(record);
  }
}

function isDecision(state: GameState, command: Command, settings: TableSettings): boolean {
  return state.players[command.seat].bot === null && assistedCommand(state, settings)?.type !== command.type;
}
