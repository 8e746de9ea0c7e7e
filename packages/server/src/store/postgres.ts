import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Log } from '../log.ts';
import { prepare, schemaOf } from './migrations.ts';
import { channelOf, openLink } from './postgres-link.ts';
import { openPool, settingsFor } from './postgres-pool.ts';
import { rowsIn, type Insert } from './rows.ts';
import type { Role, Store } from './store.ts';
import type { Database, Row, Tables } from './tables.ts';

/** Opens the store in a PostgreSQL database, which any number of processes may share. */
export async function openPostgresStore(url: string, log: Log, role: Role): Promise<Store> {
  const settings = settingsFor(url);
  // An operator's commands read whole tables, which may take any time.
  const pool = openPool(role === 'server' ? settings : { ...settings, query_timeout: undefined });
  const database = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const rows = rowsIn(database, inserting(database));
  try {
    await prepare(database, 'postgres', role);
    const link = await openLink(settings, log);
    const { tell, told } = telling(database);
    return {
      ...rows,
      ...link,
      tell,
      backUp: async (file) => dump(url, await schemaOf(database), file),
      close: async () => void (await Promise.all([link.close(), told().then(rows.close)])),
    };
  } catch (error) {
    await rows.close();
    throw error;
  }
}

function inserting(database: Database): Insert {
  const placeOf = ({ game, sequence }: Pick<Row, 'game' | 'sequence'>): string => `${game} ${sequence}`;
  return async (rows) => {
    const written = await database
      .insertInto('events')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning(['game', 'sequence'])
      .execute();
    const places = new Set(written.map(placeOf));
    return rows.map((row) => places.delete(placeOf(row)));
  };
}

/** Messages that come while some are being sent go together next. */
function telling(database: Database): Pick<Store, 'tell'> & { told(): Promise<unknown> } {
  const [channels, messages]: string[][] = [[], []];
  let sent: Promise<unknown> = Promise.resolve();
  const send = (): Promise<unknown> =>
    sql`select pg_notify(channel, message)
      from unnest(${channels.splice(0)}::text[], ${messages.splice(0)}::text[]) as told (channel, message)`
      .execute(database)
      .catch(() => {});
  return {
    tell(topic, message) {
      channels.push(channelOf(topic));
      if (messages.push(JSON.stringify(message)) === 1) sent = sent.then(send);
    },
    told: () => sent,
  };
}

/** The password goes by the environment, since any user of the machine can read a command line. */
async function dump(url: string, schema: string, file: string): Promise<void> {
  const [, before, password, after] = /^([^:]+:\/\/[^:@/]*):([^/]*)(@.*)$/.exec(url) ?? [];
  const env = { ...process.env, ...(password && { PGPASSWORD: decodeURIComponent(password) }) };
  const only = schema === 'public' ? [] : [`--schema="${schema.replaceAll('"', '""')}"`];
  const words = ['--no-owner', '--no-password', ...only, '--file', file, before ? before + after : url];
  await promisify(execFile)('pg_dump', words, { env }).catch(({ code, stderr }) => {
    throw new Error(
      code === 'ENOENT' ? "pg_dump is not installed; it comes with PostgreSQL's client" : stderr.trim(),
    );
  });
}
