import { appendFileSync, closeSync, mkdirSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import type { GameRecord } from '@freehold/engine';
import { formatEntry, formatRecord } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { Failure } from './failure.ts';
import { lock } from './lock.ts';
import { replaceFile } from './replace-file.ts';

/** The file of a game in progress. A save that fails leaves it whole, and the next one catches up. */
export class RecordFile {
  #release: (() => void) | null = null;
  /** The record that the file holds, if lines can be added to it as it is. */
  #written: GameRecord | null = null;
  /** The size that this process last knew the file to have. Any other means that someone else has written to it. */
  #size = 0;

  constructor(readonly path: string) {}

  /** Takes the file's lock, or throws. A device or a pipe has none. */
  claim(): void {
    if (this.#release || this.#isStream()) return;
    mkdirSync(dirname(this.path), { recursive: true });
    this.#release = lock(this.path);
  }

  /** Takes over a file that has been read. With `null`, its text is untidy and the next save writes it anew. */
  adopt(record: GameRecord | null): void {
    this.#written = record;
    this.#size = statSync(this.path).size;
  }

  /** Brings the file up to date with a record, or throws. */
  save(record: GameRecord): void {
    if (record === this.#written) return;
    this.claim();
    const added = this.#written && linesAdded(this.#written, record);
    if (this.#isStream()) appendFileSync(this.path, added ?? formatRecord(record));
    else this.#size = this.#write(record, added);
    this.#written = record;
  }

  /** Gives up the lock. */
  close(): void {
    this.#release?.();
    this.#release = null;
  }

  /** Gives the file's new size. */
  #write(record: GameRecord, added: string | null): number {
    const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
    if (size > 0 && size !== this.#size) {
      const message =
        this.#size === 0
          ? t`the file exists, and is never overwritten`
          : t`something else has changed the file`;
      throw new Failure({ code: 'file-exists', file: this.path, message });
    }
    if (size > 0 && added !== null) {
      try {
        appendFileSync(this.path, added);
      } catch (error) {
        truncateSync(this.path, size);
        throw error;
      }
      return size + Buffer.byteLength(added);
    }
    const undone = size > 0 && this.#written && linesAdded(record, this.#written);
    if (undone && endsWith(this.path, size, Buffer.from(undone))) {
      const kept = size - Buffer.byteLength(undone);
      truncateSync(this.path, kept);
      return kept;
    }
    const text = formatRecord(record);
    replaceFile(this.path, text);
    return Buffer.byteLength(text);
  }

  #isStream(): boolean {
    const found = statSync(this.path, { throwIfNoEntry: false });
    return found !== undefined && (found.isCharacterDevice() || found.isFIFO());
  }
}

/** The lines that make one record into another; `null` if the other does not carry on from it. */
function linesAdded(before: GameRecord, after: GameRecord): string | null {
  const count = before.entries.length;
  const carriesOn =
    before.header === after.header && before.entries.every((entry, at) => entry === after.entries[at]);
  if (!carriesOn) return null;
  return after.entries
    .slice(count)
    .map((entry) => formatEntry(entry, after.header.position))
    .join('');
}

function endsWith(path: string, size: number, end: Buffer): boolean {
  if (end.length > size) return false;
  const found = Buffer.alloc(end.length);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, found, 0, end.length, size - end.length);
  } finally {
    closeSync(descriptor);
  }
  return found.equals(end);
}
