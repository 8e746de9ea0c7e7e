import type { Cursor, Direction } from './cursor.ts';
import { EVERY_LINE, filtering, filterLog, type FilteredLog, type LogFilter } from './search.ts';
import { inSlices } from './slices.ts';

/** How far a search has come. While one is being made, `log` is still what the one before found. */
export interface SearchView {
  readonly filter: LogFilter;
  readonly log: FilteredLog;
  readonly isSearching: boolean;
}

/** A search of a replay's log that is made between whatever else the app does. */
export interface LiveSearch {
  view(): SearchView;
  /** Calls the listener after every change. Gives the function that stops this, and any search under way. */
  subscribe(listener: (view: SearchView) => void): () => void;
  filterBy(changes: Partial<LogFilter>): void;
  /** Moves the cursor to the nearest other step that has a match, once the search has ended. */
  goToNext(direction: Direction, onNone?: () => void): void;
}

/** A search for one listener, which begins by showing every line. */
export function openSearch(cursor: Cursor): LiveSearch {
  const { replay } = cursor;
  let view: SearchView = { filter: EVERY_LINE, log: filterLog(replay, EVERY_LINE), isSearching: false };
  let listener: ((view: SearchView) => void) | undefined;
  let stop: (() => void) | undefined;
  let afterwards: (() => void) | undefined;

  function goToNext(direction: Direction, onNone?: () => void): void {
    if (view.isSearching) return void (afterwards = () => goToNext(direction, onNone));
    const step = view.log.next(cursor.view().step, direction);
    if (step === null) onNone?.();
    else cursor.goTo(step);
  }

  return {
    view: () => view,
    subscribe(wanted) {
      listener = wanted;
      return () => stop?.();
    },
    filterBy(changes) {
      stop?.();
      afterwards = undefined;
      view = { ...view, filter: { ...view.filter, ...changes }, isSearching: true };
      stop = inSlices(filtering(replay, view.filter), (log) => {
        view = { ...view, log, isSearching: false };
        listener?.(view);
        afterwards?.();
      });
      listener?.(view);
    },
    goToNext,
  };
}
