import { execFile, execFileSync } from 'node:child_process';
import { chownSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';
import { freePort, selfSigned } from './network.ts';
import { findProgram } from './programs.ts';
import { makeFolder, removeFolder } from './scratch.ts';

/** PostgreSQL refuses to run as root, so root borrows its account. */
function databaseAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

/** A suite's PostgreSQL server. */
export interface Postgres {
  readonly url: string;
  /** Stops it with no warning, as a crash would. */
  crash(): Promise<void>;
  start(): Promise<void>;
}

/** An empty PostgreSQL server for the enclosing suite, reached by a socket in a folder of its own; or by TCP, with TLS. */
export function usePostgres({ tls = false } = {}): Postgres {
  const shared = {
    url: '',
    crash: () => run('pg_ctl', '--mode=immediate', 'stop'),
    start: () => run('pg_ctl', '--log=log', '-o', `-F -k '${folder}' ${listening}`, 'start'),
  };
  let folder: string;
  let listening = "-h ''";

  async function run(name: string, ...words: string[]): Promise<void> {
    const program = join(dirname(realpathSync(findProgram('postgres') ?? 'initdb')), name);
    await promisify(execFile)(program, ['-D', 'data', ...words], { cwd: folder, ...databaseAccount() });
  }

  beforeAll(async () => {
    folder = makeFolder();
    const account = databaseAccount();
    if (account) chownSync(folder, account.uid, account.gid);
    await run('initdb', '--username=freehold', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
    let url = `postgres://freehold@localhost/postgres?host=${encodeURIComponent(folder)}`;
    if (tls) {
      const port = await freePort();
      for (const file of Object.values(selfSigned(join(folder, 'data'))))
        if (account) chownSync(file, account.uid, account.gid);
      listening = `-h 127.0.0.1 -p ${port} -l`;
      url = `postgres://freehold@127.0.0.1:${port}/postgres`;
    }
    await shared.start();
    shared.url = url;
  });
  afterAll(async () => {
    if (shared.url) await shared.crash();
    removeFolder(folder);
  });
  return shared;
}
