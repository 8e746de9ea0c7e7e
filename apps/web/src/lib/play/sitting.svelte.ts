import type { GameRecord } from '@freehold/engine';
import { parseRecord } from '@freehold/formats';
import { describeProblem } from '@freehold/narration';
import { openLocalTable, type Table, type TableView } from '@freehold/table';
import { describeStorageFailure } from '$lib/saves/database.ts';
import { onSaveChange } from '$lib/saves/news.ts';
import { progressOf } from '$lib/saves/progress.ts';
import { claimSave, SaveWriter } from '$lib/saves/save-writer.ts';
import { labelOf } from '$lib/saves/saves.ts';
import { unsavedGames } from '$lib/saves/start-game.ts';
import { workerThinker } from './worker-thinker.ts';

/** Why there is no table to show. */
export type Absence =
  | { readonly kind: 'missing' }
  | { readonly kind: 'no-storage'; readonly cause: string }
  | { readonly kind: 'damaged'; readonly cause: string; readonly text: string }
  /** Another tab has taken the game over, or deleted it. `record` is how far it had come here. */
  | { readonly kind: 'elsewhere' | 'deleted'; readonly record: GameRecord };

/** One tab's time at a saved game: its table, with every step stored, until it closes or another tab takes over. */
export class Sitting {
  readonly id: string;
  table = $state.raw<Table | null>(null);
  absence = $state.raw<Absence | null>(null);
  name = $state<string | null>(null);
  /** Why the latest steps are not stored, as a sentence. */
  storageFailure = $state<string | null>(null);

  readonly #think = workerThinker();
  readonly #stopListening = onSaveChange((id) => id === this.id && void this.#catchUp());
  #token: string | undefined;
  #closed = false;

  constructor(id: string) {
    this.id = id;
    this.#open().catch(
      (error) => (this.absence = { kind: 'no-storage', cause: describeStorageFailure(error) }),
    );
  }

  /** Stops the table. What it has played is stored all the same. */
  close(): void {
    this.#closed = true;
    this.#stopListening();
    this.table?.close();
  }

  async #open(): Promise<void> {
    const unsaved = unsavedGames.get(this.id);
    if (unsaved) {
      this.name = unsaved.name;
      this.storageFailure = unsaved.failure;
      return this.#sit(unsaved.record, false, ({ record }) => (unsaved.record = record));
    }
    const save = await claimSave(this.id);
    if (!save) return void (this.absence = { kind: 'missing' });
    this.name = save.name;
    const parsed = parseRecord(save.text);
    if (!parsed.ok) {
      const cause = `Line ${parsed.problem.line ?? 1}: ${describeProblem(parsed.problem)}`;
      return void (this.absence = { kind: 'damaged', cause, text: save.text });
    }
    this.#token = save.token;
    const writer = new SaveWriter(this.id, save.token, parsed.value.record);
    this.#sit(parsed.value.record, save.paused, (view) => void this.#store(writer, view));
  }

  #sit(record: GameRecord, paused: boolean, keep: (view: TableView) => void): void {
    if (this.#closed) return;
    const table = openLocalTable(record, { think: this.#think, paused });
    let kept = table.view();
    table.subscribe((view) => {
      if (view.record !== kept.record || isHeld(view) !== isHeld(kept)) keep((kept = view));
    });
    this.table = table;
  }

  async #store(writer: SaveWriter, view: TableView): Promise<void> {
    try {
      await writer.write(view.record, progressOf(view.state, isHeld(view)));
      this.storageFailure = null;
    } catch (error) {
      this.storageFailure = describeStorageFailure(error);
      await this.#catchUp();
    }
  }

  /** Follows what has been done to the save from outside. */
  async #catchUp(): Promise<void> {
    const label = await labelOf(this.id).catch(() => null);
    const { table } = this;
    if (label === null || !table) return;
    if (label) this.name = label.name;
    if (label && label.writer === this.#token) return;
    table.close();
    this.table = null;
    this.absence = { kind: label ? 'elsewhere' : 'deleted', record: table.view().record };
  }
}

/** Whether a pause is all that keeps the game from moving on, so that it must outlast a reload. */
function isHeld({ paused, deciding }: TableView): boolean {
  return paused && deciding === null;
}
