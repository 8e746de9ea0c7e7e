import { setTimeout as delay, setImmediate as othersTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { ROWS_PER_READ, type Store } from './store.ts';
import type { Database, Row } from './tables.ts';

/** Writes rows in one commit, and says of each whether it got its place. */
export type Insert = (rows: readonly Row[]) => Promise<boolean[]>;

interface Waiting {
  readonly row: Row;
  resolve(written: boolean): void;
  reject(error: unknown): void;
}

const ROWS_PER_COMMIT = 100;
/** While rows keep coming together, a commit waits this long for more. A row that comes alone never waits. */
const GATHERING_MS = 4;

/**
 * The part of a store that is the same in every database. Rows that arrive while one commit is being flushed share the
 * next, so that the disk's flush rate does not cap the rate of steps.
 */
export function rowsIn(
  database: Database,
  insert: Insert,
): Pick<Store, 'database' | 'append' | 'appendWith' | 'read' | 'check' | 'close'> {
  const waiting: Waiting[] = [];
  let writing: Promise<void> | null = null;
  /** The rows of the last write, if it failed. */
  let unwritten: Row[] = [];
  let isBusy = false;

  async function writeAll(): Promise<void> {
    while (waiting.length > 0) {
      await (isBusy && waiting.length < ROWS_PER_COMMIT ? delay(GATHERING_MS) : othersTurn());
      const batch = waiting.splice(0, ROWS_PER_COMMIT);
      isBusy = batch.length > 1;
      await write(batch).catch((error) => {
        unwritten = batch.map(({ row }) => row);
        for (const { reject } of batch) reject(error);
      });
    }
    writing = null;
  }

  async function write(batch: readonly Waiting[]): Promise<void> {
    // Processes that insert in one order cannot deadlock.
    const sorted = batch.toSorted(
      (a, b) => Number(a.row.game > b.row.game) - Number(a.row.game < b.row.game),
    );
    const written = await insert(sorted.map(({ row }) => row));
    unwritten = [];
    sorted.forEach(({ resolve }, place) => resolve(written[place]));
  }

  return {
    database,
    appendWith: (row, alongside) =>
      database.transaction().execute(async (transaction) => {
        const { numInsertedOrUpdatedRows: written } = await transaction
          .insertInto('events')
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirst();
        if (written) await alongside(transaction);
        return Boolean(written);
      }),
    append: (row) =>
      new Promise((resolve, reject) => {
        waiting.push({ row, resolve, reject });
        writing ??= writeAll();
      }),
    async read(game, after) {
      const rows = await database
        .selectFrom('events')
        .selectAll()
        .where('game', '=', game)
        .where('sequence', '>', after)
        .orderBy('sequence')
        .limit(ROWS_PER_READ)
        .execute();
      // PostgreSQL hands over a bigint as text.
      return rows.map((row) => ({ ...row, at: Number(row.at) }));
    },
    async check() {
      if (unwritten.length === 0) return void (await sql`select 1 from events limit 1`.execute(database));
      // A full database still reads, so the write that failed is tried again, for no game.
      const trial = unwritten.map((row, sequence) => ({ ...row, game: '', sequence, step: null }));
      await insert(trial);
      await database.deleteFrom('events').where('game', '=', '').execute();
      unwritten = [];
    },
    async close() {
      await writing;
      await database.destroy();
    },
  };
}
