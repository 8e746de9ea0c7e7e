import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { causeOf, type Log } from '../log.ts';
import { migrate } from './migrations.ts';
import { openPool, PATIENCE_MS, settingsFor } from './postgres-pool.ts';
import { rowsIn, type Tables } from './rows.ts';
import type { Store, StoreListener } from './store.ts';

const RECONNECT_MS = 250;

/** Opens the store in a PostgreSQL database, which any number of processes may share. */
export async function openPostgresStore(url: string, log: Log): Promise<Store> {
  const settings = settingsFor(url);
  const database = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: openPool(settings) }) });
  const rows = rowsIn(database);
  let listener: StoreListener | null = null;
  let link: pg.Client | null = null;
  let closed = false;

  async function connect(): Promise<void> {
    const client = new pg.Client(settings);
    client.on('error', (error) => lose(client, error));
    client.on('notification', ({ channel, payload = '' }) => {
      if (channel === 'freehold_told') return listener?.told(payload);
      const [game, sequence] = payload.split(' ');
      listener?.appended(game, Number(sequence));
    });
    try {
      await client.connect();
      await client.query('listen freehold_appended; listen freehold_told');
      if (closed) throw new Error('The store is closed.');
    } catch (error) {
      await client.end().catch(() => {});
      throw error;
    }
    link = client;
  }

  function lose(client: pg.Client, error: unknown): void {
    if (client !== link || closed) return;
    link = null;
    log('error', 'database-lost', { cause: causeOf(error) });
    client.end().catch(() => {});
    reconnect();
  }

  function reconnect(): void {
    if (closed) return;
    connect().then(
      () => {
        log('info', 'database-back');
        listener?.reconnected();
      },
      () => setTimeout(reconnect, RECONNECT_MS).unref(),
    );
  }

  try {
    await migrate(database, 'postgres');
    await connect();
  } catch (error) {
    await rows.close();
    throw error;
  }

  // A link that only listens would never notice that the network had dropped it.
  const probe = setInterval(() => {
    const client = link;
    client?.query('select 1').catch((error) => lose(client, error));
  }, PATIENCE_MS + 1000).unref();

  return {
    ...rows,
    tell(message) {
      sql`select pg_notify('freehold_told', ${message})`.execute(database).catch(() => {});
    },
    listen: (next) => void (listener = next),
    async close() {
      closed = true;
      clearInterval(probe);
      await Promise.all([link?.end(), rows.close()]);
    },
  };
}
