import { sentences, t, textOf } from '@freehold/i18n';
import { EXACT_SETTINGS, openLocalTable, think, type Table, type TableSettings } from '@freehold/table';
import { readBookmark, writeBookmark } from './bookmarks.ts';
import { asFailure } from './failure.ts';
import type { SavedGame } from './saved-game.ts';

/** A saved game while it is open at a local table. */
export interface OpenGame {
  readonly table: Table;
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
  const bookmark = left && settings === EXACT_SETTINGS ? { step: left.step, presses: left.presses } : left;
  const table = openLocalTable(game.record, { think: game.think ?? think, settings, bookmark });
  let unsaved: string | null = null;

  function save(): void {
    try {
      game.file.save(table.view().record);
      unsaved = null;
    } catch (thrown) {
      unsaved = t`Not saved: ${asFailure(thrown).message}.`;
    }
  }
  function close(): void {
    process.off('exit', close);
    table.close();
    save();
    const { record, state } = table.view();
    writeBookmark(game.file.path, record, state.result ? null : table.bookmark());
    game.file.close();
  }

  save();
  table.subscribe(save);
  process.prependListener('exit', close);
  return {
    table,
    close,
    unsaved: () => unsaved,
    warning: () => unsaved && textOf(sentences(unsaved, t`Play can go on, and each step tries again.`)),
  };
}
