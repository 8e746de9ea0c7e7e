import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { migrate } from './migrations.ts';
import { rowsIn, type Tables } from './rows.ts';
import type { Store } from './store.ts';

/** Opens the store in a SQLite file, making it and its folder if need be. It serves one process. */
export async function openSqliteStore(file: string): Promise<Store> {
  mkdirSync(dirname(file), { recursive: true });
  // The file holds the seeds of games in play, so only its owner may read it.
  closeSync(openSync(file, 'a', 0o600));
  const connection = new Database(file);
  const database = new Kysely<Tables>({ dialect: new SqliteDialect({ database: reusing(connection) }) });
  try {
    connection.exec('pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full');
    await migrate(database, 'sqlite');
  } catch (error) {
    connection.close();
    throw error;
  }
  return { ...rowsIn(database), tell() {}, listen() {} };
}

/** Kysely prepares every query afresh, and libsql frees a statement only when it is collected. */
function reusing(connection: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close() {
      // Statements that live on keep SQLite from doing this itself, and a copy of the file alone must be whole.
      connection.exec('pragma wal_checkpoint(truncate)');
      connection.close();
    },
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
