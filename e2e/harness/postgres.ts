import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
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

/** Starts an empty PostgreSQL server, reached by a socket in a folder of its own; or by TCP, with TLS. */
export async function startPostgres({ tls = false, durable = false } = {}): Promise<
  Postgres & { remove(): Promise<void> }
> {
  const folder = makeFolder();
  const account = databaseAccount();
  if (account) chownSync(folder, account.uid, account.gid);
  const run = async (name: string, ...words: string[]): Promise<void> =>
    void (await promisify(execFile)(postgresProgram(name), ['-D', 'data', ...words], {
      cwd: folder,
      ...account,
    }));

  await run('initdb', '--username=freehold', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  const port = tls ? await freePort() : null;
  for (const file of tls ? Object.values(selfSigned(join(folder, 'data'))) : [])
    if (account) chownSync(file, account.uid, account.gid);
  const settings = `${durable ? '' : '-F'} -k '${folder}' ${port ? `-h 127.0.0.1 -p ${port} -l` : "-h ''"}`;
  const start = (): Promise<void> => run('pg_ctl', '--log=log', '-o', settings, 'start');
  const crash = (): Promise<void> => run('pg_ctl', '--mode=immediate', 'stop');
  await start();
  const url = port
    ? `postgres://freehold@127.0.0.1:${port}/postgres`
    : `postgres://freehold@localhost/postgres?host=${encodeURIComponent(folder)}`;
  return { url, start, crash, remove: () => crash().finally(() => removeFolder(folder)) };
}

/** One of the programs that come with the PostgreSQL server. */
function postgresProgram(name: string): string {
  return join(dirname(realpathSync(findProgram('postgres') ?? 'initdb')), name);
}

/** An empty PostgreSQL server for the enclosing suite. */
export function usePostgres(options?: { tls?: boolean }): Postgres {
  const shared = {} as Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => void Object.assign(shared, await startPostgres(options)));
  afterAll(() => shared.remove?.());
  return shared;
}

/** Runs a dump in a database. */
export async function restore(url: string, file: string): Promise<void> {
  await promisify(execFile)(postgresProgram('psql'), ['-X', '-v', 'ON_ERROR_STOP=1', '-f', file, url]);
}

/** Makes an empty database in a server, and gives its URL. */
export async function newDatabase({ url }: Postgres): Promise<string> {
  const name = `store_${randomUUID().replaceAll('-', '')}`;
  await promisify(execFile)(postgresProgram('psql'), ['-X', '-c', `create database ${name}`, url]);
  return url.replace(/\/postgres\b(?!:)/, `/${name}`);
}
