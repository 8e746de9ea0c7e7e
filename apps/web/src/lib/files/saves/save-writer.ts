import type { Entry, GameRecord } from '@freehold/engine';
import { formatEntry } from '@freehold/formats';
import { unwrap, wrap } from 'idb';
import { database, freshId, linesOf, STORES, type Database } from './database.ts';
import { announceChange } from './news.ts';
import type { Progress } from './progress.ts';

/** A save as it stood when this tab took it over. */
export interface ClaimedSave {
  readonly name: string | null;
  readonly progress?: Progress;
  /** Its record, as the text of a file. */
  readonly text: string;
  /** This tab's leave to write, which lasts until another claims the save. */
  readonly token: string;
}

/** Reads a save and, in the same transaction, shuts out the tab that was writing it. `null` if there is no such save. */
export async function claimSave(id: string): Promise<ClaimedSave | null> {
  const claiming = (await database()).transaction(STORES, 'readwrite');
  const [label, progress, lines] = await Promise.all([
    claiming.objectStore('labels').get(id),
    claiming.objectStore('progress').get(id),
    claiming.objectStore('lines').getAll(linesOf(id)),
  ]);
  if (!label) return null;
  const token = freshId();
  await Promise.all([
    claiming.done,
    label.writer && claiming.objectStore('fences').put(true, label.writer),
    claiming.objectStore('labels').put({ ...label, writer: token }, id),
  ]);
  announceChange(id);
  return { name: label.name, progress, text: lines.join(''), token };
}

/** Keeps a claimed save equal to a record as it grows and shrinks, by writing only the lines that changed. */
export class SaveWriter {
  readonly #id: string;
  readonly #token: string;
  #entries: readonly Entry[];
  /** For each write that is not known to have succeeded, the first entry that it changed. The next write covers them. */
  #unconfirmed: { readonly from: number }[] = [];

  /** `stored` is what the save holds now. */
  constructor(id: string, token: string, stored: GameRecord) {
    this.#id = id;
    this.#token = token;
    this.#entries = stored.entries;
  }

  /** Writes all or nothing. It rejects if storage fails, or if another tab has the save now. */
  async write(record: GameRecord, progress: Progress): Promise<void> {
    const change = { from: sharedLength(this.#entries, record.entries) };
    this.#entries = record.entries;
    this.#unconfirmed.push(change);
    const from = this.#unconfirmed.reduce((least, earlier) => Math.min(least, earlier.from), Infinity);
    await this.#replace(await database(), record, from, progress);
    this.#unconfirmed.splice(0, this.#unconfirmed.indexOf(change) + 1);
  }

  /**
   * Nothing is read, so the transaction is committed at once, and outlives a reload that follows the click. Adding our
   * own fence fails, and with it the whole write, exactly when another tab has put it up.
   */
  #replace(
    opened: Database,
    { header, entries }: GameRecord,
    from: number,
    progress: Progress,
  ): Promise<void> {
    const writing = unwrap(opened).transaction(STORES, 'readwrite');
    const done = wrap(writing).done;
    const [fences, lines] = [writing.objectStore('fences'), writing.objectStore('lines')];
    try {
      fences.add(true, this.#token);
      fences.delete(this.#token);
      lines.delete(linesOf(this.#id, from + 1));
      for (let place = from; place < entries.length; place++)
        lines.put(formatEntry(entries[place], header.position), [this.#id, place + 1]);
      writing.objectStore('progress').put(progress, this.#id);
    } catch (error) {
      writing.abort();
      return done.catch(() => Promise.reject(error));
    }
    writing.commit();
    return done;
  }
}

function sharedLength(before: readonly Entry[], after: readonly Entry[]): number {
  const differs = before.findIndex((entry, place) => entry !== after[place]);
  return differs < 0 ? before.length : differs;
}
