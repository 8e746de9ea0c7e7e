import { t } from '@freehold/i18n';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Progress } from './progress.ts';

/** What is known of a save apart from its moves. */
export interface SaveLabel {
  readonly id: string;
  /** What its players called it, if they did. */
  readonly name: string | null;
  /** The token of the last tab to open it for play. */
  readonly writer: string | null;
}

/** Version 1 of the browser's database. Saves open for ever, so a change here needs a new version and an upgrade. */
interface Schema extends DBSchema {
  labels: { key: string; value: SaveLabel };
  /** By save. */
  progress: { key: string; value: Progress };
  /** By save and place, the lines of its record exactly as a file has them: the header at 0, and then the entries. */
  lines: { key: [string, number]; value: string };
  /** The tokens of tabs that may write no more. */
  fences: { key: string; value: true };
}

/** The database of saved games. */
export type Database = IDBPDatabase<Schema>;

/** Every store, for a transaction that changes a whole save. */
export const STORES = ['labels', 'progress', 'lines', 'fences'] as const;

let opening: Promise<Database> | undefined;

/** The connection to the database. It is opened again after a failure. */
export function database(): Promise<Database> {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function open(): Promise<Database> {
  const opened = await openDB<Schema>('freehold', 1, {
    upgrade: (created) => STORES.forEach((store) => created.createObjectStore(store)),
    // A newer version of the app, in another tab, waits for this connection to close.
    blocking: () => {
      opened.close();
      opening = undefined;
    },
    terminated: () => (opening = undefined),
  });
  return opened;
}

/** The keys of a save's lines, from a place to the end. */
export function linesOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

/** An id that no other save or tab has. `randomUUID` would be missing on plain HTTP. */
export function freshId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join('');
}

/** Why storage failed, as a sentence. */
export function describeStorageFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return t`This browser's storage is full.`;
  if (name === 'VersionError') return t`A newer version of Freehold has the saves: reload the page.`;
  return t`This browser does not let Freehold store games.`;
}
