import { realpathSync } from 'node:fs';
import Database from 'libsql';
import { OutOfReach } from './store.ts';

/**
 * Claims a SQLite file for this process, and gives the function that lets it go. The claim is a transaction left open
 * on an empty database beside the file, so it dies with the process and keeps no reader out.
 */
export function lockSqlite(file: string): () => void {
  const lock = new Database(`${realpathSync(file)}-lock`);
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new OutOfReach(
      'another Freehold server is using online.db; use that one, or stop it and start again',
    );
  }
  return () => void lock.close();
}
