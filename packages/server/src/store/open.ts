import { join } from 'node:path';
import { dataFolder } from '../data-folder.ts';
import { causeOf, type Log } from '../log.ts';
import type { Store } from './store.ts';

/** Opens PostgreSQL at a URL or, without one, SQLite in the data folder. A failure names the place and the cause. */
export async function openStore(url: string | undefined, log: Log): Promise<Store> {
  if (url && !/^postgres(ql)?:\/\//.test(url)) {
    throw new Error('DATABASE_URL must start with postgres://; leave it unset to use SQLite');
  }
  const file = join(dataFolder(), 'online.db');
  try {
    return url
      ? await (await import('./postgres.ts')).openPostgresStore(url, log)
      : await (await import('./sqlite.ts')).openSqliteStore(file);
  } catch (error) {
    // The URL may hold a password.
    throw new Error(`cannot open the database at ${url ? 'DATABASE_URL' : file}: ${causeOf(error)}`, {
      cause: error,
    });
  }
}
