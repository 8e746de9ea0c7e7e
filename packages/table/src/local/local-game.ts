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
import { automaticCommand } from '../automatic.ts';
import type { TableSettings } from '../settings.ts';
import type { Press } from '../table.ts';
import type { Bookmark } from './bookmark.ts';

/** Where a command comes from: a person's press, the rest of their last press, or the table. */
export type Sender = 'person' | 'sequel' | 'table';

interface Undone {
  readonly record: GameRecord;
  readonly press: Press;
}

/** A record that grows by commands and notes, and shrinks by people's decisions. It knows nothing of time. */
export class LocalGame {
  #record: GameRecord;
  #state: GameState;
  readonly luck: Luck;
  readonly #presses: Press[] = [];
  #undone: Undone[] = [];

  /** A record does not say which commands a table sent for a person. Where no bookmark does, `settings` settles that. */
  constructor(record: GameRecord, settings: TableSettings, bookmark?: Bookmark) {
    this.#record = record;
    this.luck = luckOf(record);
    this.#state = openingState(record.header);
    const marked = new Set(bookmark?.presses);
    for (const entry of record.entries) {
      if (isStep(entry) && this.#state.players[entry.command.seat].bot === null) {
        const isMarked = entry.step <= (bookmark?.step ?? 0);
        const isChore = automaticCommand({ state: this.#state }, settings)?.type === entry.command.type;
        if (isMarked ? marked.has(entry.step) : !isChore) this.#count(entry, 'person');
        else if ('square' in entry.command && entry.command.type !== 'bid') this.#count(entry, 'sequel');
      }
      applyEntry(this.#state, entry);
    }
  }

  get record(): GameRecord {
    return this.#record;
  }

  get state(): GameState {
    return this.#state;
  }

  /** What people have pressed, oldest first. `undo` takes back the last. */
  get presses(): readonly Press[] {
    return this.#presses;
  }

  /** The press that `redo` would play again. */
  get redoes(): Press | null {
    return this.#undone.at(-1)?.press ?? null;
  }

  /** Plays a command. */
  play(command: Command, by: Sender): Step | Refusal {
    const result = play(this.#state, command, this.luck);
    if (!result.ok) return result.refusal;
    const step = { step: result.state.step, command, facts: result.facts };
    this.#advance(step, result.state);
    this.#count(step, by);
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
    const press = this.#presses.pop();
    if (!press) return;
    const { header, entries } = this.#record;
    const cut = entries.findLastIndex((entry) => isStep(entry) && entry.step === press.step);
    this.#undone.push({ record: this.#record, press });
    this.#restore({ header, entries: entries.filter((entry, place) => place < cut || !isStep(entry)) });
  }

  /** Puts back what the last `undo` cut. */
  redo(): void {
    const undone = this.#undone.pop();
    if (!undone) return;
    this.#presses.push(undone.press);
    this.#restore(undone.record);
  }

  #count(step: Step, by: Sender): void {
    const last = this.#presses.at(-1);
    if (by === 'person') this.#presses.push({ ...step, more: 0 });
    else if (by === 'sequel' && last) this.#presses.splice(-1, 1, { ...last, more: last.more + 1 });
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
