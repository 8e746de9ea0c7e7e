import type { Entry } from '@freehold/engine';
import type { TableChange, TableView } from './table.ts';

type Listener = (view: TableView, change: TableChange) => void;

/** A table's subscribers, the view that they last saw, and the entries that they have yet to be told of. */
export class Subscribers {
  readonly #listeners = new Set<Listener>();
  readonly #snapshot: () => TableView;
  #skipped: Entry[] = [];
  #view: TableView;

  constructor(snapshot: () => TableView) {
    this.#snapshot = snapshot;
    this.#view = snapshot();
  }

  get view(): TableView {
    return this.#view;
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Keeps an entry for the next batch that is not animated. */
  skip(entry: Entry): void {
    this.#skipped.push(entry);
  }

  /** Tells of any skipped entries, and then of a change. */
  tell(change?: TableChange): void {
    const entries = this.#skipped.splice(0);
    if (entries.length > 0) this.#send({ kind: 'appended', entries, instant: true });
    if (change) this.#send(change);
  }

  /** Lets every subscriber go. */
  dismiss(): void {
    this.#listeners.clear();
  }

  #send(change: TableChange): void {
    const view = (this.#view = this.#snapshot());
    for (const listener of [...this.#listeners]) listener(view, change);
  }
}
