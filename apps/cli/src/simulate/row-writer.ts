import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { Rows } from './job.ts';

/** Writes the games' rows to a file in the order of their numbers, whichever thread is first with its own. */
export class RowWriter {
  readonly #file: number;
  readonly #early = new Map<number, string>();
  #next = 1;

  /** It replaces any file that is there. */
  constructor(path: string, headings: string) {
    this.#file = openSync(path, 'w');
    writeFileSync(this.#file, headings);
  }

  add(rows: Rows): void {
    for (const [number, lines] of rows) this.#early.set(number, lines);
    let due = '';
    for (let lines; (lines = this.#early.get(this.#next)); this.#early.delete(this.#next++)) due += lines;
    writeFileSync(this.#file, due);
  }

  /** After Ctrl-C some games are missing, and those after them are still to be written. */
  close(): void {
    const rest = [...this.#early].sort(([one], [other]) => one - other);
    writeFileSync(this.#file, rest.map(([, lines]) => lines).join(''));
    closeSync(this.#file);
  }
}
