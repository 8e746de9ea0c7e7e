import { existsSync, mkdirSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { migrate } from './migrations.ts';
import { rowsIn, type Tables } from './rows.ts';
import { lockSqlite } from './sqlite-lock.ts';
import type { Store } from './store.ts';

const LEAST_FREE_BYTES = 1_000_000;

/** Opens the store in a SQLite file, making it and its folder if need be. It serves one process. */
export async function openSqliteStore(file: string): Promise<Store> {
  mkdirSync(dirname(file), { recursive: true });
  // The file holds the seeds of games in play, so only its owner may read it. One that exists is left to SQLite, since
  // to close it here would drop every lock that this process has on it.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const connection = new Database(file);
  const database = new Kysely<Tables>({ dialect: new SqliteDialect({ database: reusing(connection) }) });
  let unlock = (): void => {};
  try {
    unlock = lockSqlite(file);
    connection.exec('pragma busy_timeout = 2000; pragma synchronous = full');
    await migrate(database, 'sqlite');
    connection.exec('pragma journal_mode = wal');
  } catch (error) {
    connection.close();
    unlock();
    throw error;
  }

  // Statements that live on keep SQLite from doing this itself, and a copy of the file alone must be whole.
  const checkpoint = (): void => void connection.exec('pragma wal_checkpoint(truncate)');
  process.once('exit', checkpoint);
  const rows = rowsIn(database);
  return {
    ...rows,
    tell() {},
    listen() {},
    async check() {
      const { blocks, bavail, bsize } = statfsSync(file);
      if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw new Error('The disk is full.');
      await rows.check();
    },
    async close() {
      await rows.close();
      process.off('exit', checkpoint);
      checkpoint();
      connection.close();
      unlock();
    },
  };
}

/** Kysely prepares every query afresh, and libsql frees a statement only when it is collected. */
function reusing(connection: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close() {},
    prepare(text) {
      const statement = statements.get(text) ?? (connection.prepare(text) as SqliteStatement);
      statements.set(text, statement);
      return {
        reader: statement.reader,
        all: (values) => forgettingFailure(text, () => statement.all(values)),
        run: (values) => forgettingFailure(text, () => statement.run(values)),
        iterate: (values) => statement.iterate(values),
      };
    },
  };

  function forgettingFailure<Result>(text: string, query: () => Result): Result {
    try {
      return query();
    } catch (error) {
      statements.delete(text);
      throw error;
    }
  }
}
