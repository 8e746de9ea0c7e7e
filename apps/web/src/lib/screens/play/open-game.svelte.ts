import type { GameRecord } from '@freehold/engine';
import { parseRecord } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { describeProblem, isSettled } from '@freehold/narration';
import { openLocalTable, type Bookmark, type LocalTable, type TableView } from '@freehold/table';
import { page } from '$app/state';
import { describeStorageFailure } from '$lib/files/saves/database.ts';
import { onSaveChange } from '$lib/files/saves/news.ts';
import { progressOf } from '$lib/files/saves/progress.ts';
import { claimSave, SaveWriter } from '$lib/files/saves/save-writer.ts';
import { labelOf } from '$lib/files/saves/saves.ts';
import { unsavedGames } from '$lib/files/saves/start-game.ts';
import { rememberedSettings } from '$lib/table/preferences.ts';
import { workerThinker } from '$lib/table/thinking/worker-thinker.ts';

/** The parts of a view that must outlast a reload. */
const KEPT = ['record', 'paused', 'deciding', 'standingBids', 'timer', 'marks'] as const;

/** Why there is no table to show. */
export type Absence =
  | { readonly kind: 'missing' }
  | { readonly kind: 'no-storage'; readonly cause: string }
  | { readonly kind: 'damaged'; readonly cause: string; readonly text: string }
  /** Another tab has taken the game over, or deleted it. `record` is how far it had come here. */
  | { readonly kind: 'elsewhere' | 'deleted'; readonly record: GameRecord };

/** A saved game that is open in this tab: its table, with every step stored, until it closes or another tab takes over. */
export class OpenGame {
  readonly id: string;
  table = $state.raw<LocalTable | null>(null);
  absence = $state.raw<Absence | null>(null);
  name = $state<string | null>(null);
  /** Why the latest steps are not stored, as a sentence. */
  storageFailure = $state<string | null>(null);

  readonly #think = workerThinker();
  readonly #stopListening = onSaveChange((id) => id === this.id && void this.#catchUp());
  readonly #leaving = new AbortController();
  #keepTime = (): void => {};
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
    this.#leaving.abort();
    this.table?.close();
    this.#keepTime();
  }

  async #open(): Promise<void> {
    const unsaved = unsavedGames.get(this.id);
    if (unsaved) {
      this.name = unsaved.name;
      this.storageFailure = unsaved.failure;
      return this.#openTable(
        unsaved.record,
        unsaved.bookmark ?? page.state.bookmark,
        ({ record }, bookmark) => Object.assign(unsaved, { record, bookmark }),
      );
    }
    const save = await claimSave(this.id);
    if (!save) return void (this.absence = { kind: 'missing' });
    this.name = save.name;
    const parsed = parseRecord(save.text);
    if (!parsed.ok) {
      const cause = t`Line ${parsed.problem.line ?? 1}: ${describeProblem(parsed.problem)}`;
      return void (this.absence = { kind: 'damaged', cause, text: save.text });
    }
    this.#token = save.token;
    const writer = new SaveWriter(this.id, save.token, parsed.value.record);
    const bookmark = save.progress?.bookmark ?? page.state.bookmark;
    this.#openTable(parsed.value.record, bookmark, (view, now) => void this.#store(writer, view, now));
    if (save.progress?.paused) this.table?.pause();
  }

  #openTable(
    record: GameRecord,
    bookmark: Bookmark | undefined,
    keep: (view: TableView, now: Bookmark) => void,
  ): void {
    if (this.#closed) return;
    this.#keepTime = () => {
      if (table === this.table && table.view().timer && !table.view().state.result)
        keep(table.view(), table.bookmark());
    };
    const settings = rememberedSettings();
    const table = openLocalTable(record, {
      think: this.#think,
      settings,
      bookmark,
      onTimePassed: this.#keepTime,
    });
    // A phone may drop a hidden page with no further warning.
    for (const event of ['pagehide', 'visibilitychange'])
      addEventListener(event, this.#keepTime, { signal: this.#leaving.signal });
    let kept = table.view();
    if (bookmark && bookmark === page.state.bookmark) keep(kept, bookmark);
    // A page that was closed as its game ended may not have counted it, and counting it again does no harm.
    if (bookmark?.presses.length) this.#count(kept);
    table.subscribe((view) => {
      if (!isSettled(kept.state)) this.#count(view);
      if (KEPT.some((part) => view[part] !== kept[part])) keep((kept = view), table.bookmark());
    });
    this.table = table;
  }

  /** Adds the game to the player's progress once they have won or lost it. */
  #count(view: TableView): void {
    if (!isSettled(view.state)) return;
    import('$lib/files/keep-result.ts').then(
      ({ keepResult }) => keepResult(view, this.id),
      () => {},
    );
  }

  async #store(writer: SaveWriter, view: TableView, bookmark: Bookmark): Promise<void> {
    try {
      await writer.write(view.record, progressOf(view.state, bookmark));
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
