import { createRequire } from 'node:module';
import { join } from 'node:path';
import { dataFolder } from '../data-folder.ts';
import { causeOf, jsonLog, type Log } from '../log.ts';
import { OutOfReach, type Role, type Store } from './store.ts';

/** Where a store is. By default the environment says: `DATABASE_URL`, or else the data folder. */
export interface StorePlace {
  readonly url?: string;
  readonly folder?: string;
}

/** Opens PostgreSQL at a URL or, without one, SQLite in a folder. A failure names the place and the cause. */
export async function openStore(
  { url, folder = dataFolder() }: StorePlace = { url: process.env.DATABASE_URL },
  log: Log = jsonLog,
  role: Role = 'server',
): Promise<Store> {
  if (url && !/^postgres(ql)?:\/\//.test(url)) {
    throw new Error('DATABASE_URL must start with postgres://; leave it unset to use SQLite');
  }
  const file = join(folder, 'online.db');
  try {
    return url
      ? await (await import('./postgres.ts')).openPostgresStore(url, log, role)
      : await (await sqlite()).openSqliteStore(file, role);
  } catch (error) {
    if (error instanceof OutOfReach) throw error;
    // The URL may hold a password.
    throw new Error(`cannot open the database at ${url ? 'DATABASE_URL' : file}: ${causeOf(error)}`, {
      cause: error,
    });
  }
}

/** The library is tried with `require`, since on Node 20 an `import` that fails so would end the process. */
function sqlite(): Promise<typeof import('./sqlite.ts')> {
  try {
    createRequire(import.meta.url)('libsql');
  } catch (cause) {
    throw new OutOfReach('SQLite does not load on this system; set DATABASE_URL to use PostgreSQL', {
      cause,
    });
  }
  return import('./sqlite.ts');
}
