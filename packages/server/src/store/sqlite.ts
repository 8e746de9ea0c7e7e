import { existsSync, mkdirSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, sql, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { prepare } from './migrations.ts';
import { rowsIn, type Insert } from './rows.ts';
import { lockSqlite } from './sqlite-lock.ts';
import { LOBBY_TOPIC, type Role, type Store, type StoreListener } from './store.ts';
import type { Row, Tables } from './tables.ts';

const LEAST_FREE_BYTES = 1_000_000;
/** How often a server looks for what an operator's tool has written. */
const LOOK_MS = 500;

/** Opens the store in a SQLite file. A server makes it and its folder if need be, and is the only one to serve it. */
export async function openSqliteStore(file: string, role: Role = 'server'): Promise<Store> {
  if (role !== 'server' && !existsSync(file)) throw new Error('there is no such file');
  mkdirSync(dirname(file), { recursive: true });
  // The file holds the seeds of games in play, so only its owner may read it. One that exists is left to SQLite, since
  // to close it here would drop every lock that this process has on it.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const connection = new Database(file);
  const database = new Kysely<Tables>({ dialect: new SqliteDialect({ database: reusing(connection) }) });
  let unlock = (): void => {};
  try {
    if (role === 'server') unlock = lockSqlite(file);
    // A server that waits holds up every game, and a tool only itself.
    connection.exec(`pragma busy_timeout = ${role === 'server' ? 2000 : 30_000}`);
    connection.exec('pragma synchronous = full; pragma foreign_keys = on');
    await prepare(database, 'sqlite', role);
    if (role === 'server') connection.exec('pragma journal_mode = wal');
  } catch (error) {
    connection.close();
    unlock();
    throw error;
  }

  // Statements that live on keep SQLite from doing this itself, and a copy of the file alone must be whole.
  const checkpoint = (): void =>
    void connection.exec(`pragma wal_checkpoint(${role === 'server' ? 'truncate' : 'passive'})`);
  process.once('exit', checkpoint);
  const rows = rowsIn(database, inserting(database, connection));
  let looking: NodeJS.Timeout | undefined;
  return {
    ...rows,
    tell() {},
    listen: (listener) => void (looking = lookingForOthers(connection, listener)),
    async follow() {},
    unfollow() {},
    backUp: async (copy) => void (await sql`vacuum into ${copy}`.execute(database)),
    async check() {
      const { blocks, bavail, bsize } = statfsSync(file);
      if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw new Error('The disk is full.');
      await rows.check();
    },
    async close() {
      clearInterval(looking);
      await rows.close();
      process.off('exit', checkpoint);
      checkpoint();
      connection.close();
      unlock();
    },
  };
}

/** This is the path of every command, so it goes round Kysely, and asks for no rows: libsql is slow to free them. */
function inserting(database: Kysely<Tables>, connection: Database.Database): Insert {
  let statement: Database.Statement | undefined;
  const insert = connection.transaction((rows: Parameters<Insert>[0]) =>
    rows.map(({ game, sequence, step, at, body }) => {
      statement ??= connection.prepare('insert into events values (?, ?, ?, ?, ?) on conflict do nothing');
      return statement.run([game, sequence, step, at, body]).changes > 0;
    }),
  );
  // Holding Kysely's connection keeps these rows out of any transaction that it has open.
  return (rows) =>
    database
      .connection()
      .execute(async () => insert(rows))
      .catch((error) => {
        statement = undefined;
        throw error;
      });
}

/** SQLite's `data_version` changes when another connection commits. Its rows are then among the latest. */
function lookingForOthers(connection: Database.Database, listener: StoreListener): NodeJS.Timeout {
  const [lastRow, version] = ['select coalesce(max(rowid), 0) from events', 'pragma data_version'].map(
    (text) => {
      const statement = connection.prepare(text).raw();
      return (): unknown => (statement.get() as unknown[])[0];
    },
  );
  let seen = { row: lastRow(), version: version() };
  return setInterval(() => {
    try {
      const now = { row: lastRow(), version: version() };
      if (now.version !== seen.version) {
        const latest = connection
          .prepare('select game, sequence from events where rowid > ?')
          .all([seen.row]);
        for (const { game, sequence } of latest as Row[]) listener.appended(game, sequence);
        listener.told(LOBBY_TOPIC, '{}');
      }
      seen = now;
    } catch {
      // The file is busy or failing. The next look tries again, and requests report their own failures.
    }
  }, LOOK_MS).unref();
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
