import { sentences, t, textOf } from '@freehold/i18n';
import { resultOf } from '@freehold/learning/results';
import { isSettled } from '@freehold/narration';
import {
  EXACT_SETTINGS,
  openLocalTable,
  type LocalTable,
  type TableSettings,
  type TableView,
} from '@freehold/table';
import { readBookmark, writeBookmark } from './bookmarks.ts';
import { asFailure } from './failure.ts';
import { keep } from './journal.ts';
import type { SavedGame } from './saved-game.ts';
import { thinkOnThread } from './think-thread.ts';

/** A saved game while it is open at a local table. */
export interface OpenGame {
  readonly table: LocalTable;
  /** Why the latest step is not in the file; `null` if it is. It is up to date when the table's listeners are called. */
  unsaved(): string | null;
  /** The same, as it is told during the game. */
  warning(): string | null;
  /** Stops the table, tries once more to save, and gives up the file. */
  close(): void;
}

/** Opens a table for a saved game, and writes every change to its file before anything else hears of it. */
export function openGame(game: SavedGame, settings: TableSettings): OpenGame {
  const left = readBookmark(game.file.path, game.record);
  // A script must meet the same game whatever was going on when it was left.
  const bookmark =
    left && settings === EXACT_SETTINGS
      ? {
          step: left.step,
          presses: left.presses,
          minutes: left.minutes,
          timer: left.timer,
          marks: left.marks,
        }
      : left;
  const table = openLocalTable(game.record, {
    think: game.think ?? thinkOnThread,
    settings,
    bookmark,
    onTimePassed: mark,
  });
  let marked = table.view();
  let wasSettled = isSettled(marked.state);
  let unsaved: string | null = null;

  function save(): void {
    try {
      game.file.save(table.view().record);
      unsaved = null;
    } catch (thrown) {
      unsaved = t`Not saved: ${asFailure(thrown).message}.`;
    }
  }
  function mark(): void {
    const { record, state, marks } = (marked = table.view());
    writeBookmark(game.file.path, record, state.result && marks.length === 0 ? null : table.bookmark());
  }
  /** Adds the game to the player's progress at the moment when they win or lose it. */
  function count(view: TableView): void {
    const entry = !wasSettled && isSettled(view.state) && resultOf(view, Date.now(), game.file.path);
    if (entry) keep([entry]);
    wasSettled = isSettled(view.state);
  }

  function close(): void {
    process.off('exit', close);
    table.close();
    save();
    mark();
    game.file.close();
  }

  save();
  table.subscribe(save);
  // The time left and the marks must outlast a kill, and a bookmark no longer fits once its steps are undone.
  table.subscribe(
    ({ timer, marks }, { kind }) =>
      (timer !== marked.timer || marks !== marked.marks || kind === 'replaced') && mark(),
  );
  table.subscribe(count);
  if (game.minutes !== undefined) void table.finishAfter(game.minutes);
  process.prependListener('exit', close);
  return {
    table,
    close,
    unsaved: () => unsaved,
    warning: () => unsaved && textOf(sentences(unsaved, t`Play can go on, and each step tries again.`)),
  };
}
