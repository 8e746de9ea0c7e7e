import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';

/** How long a connection or a query may take. */
export const PATIENCE_MS = 10_000;

/** How to connect to a URL. As in `psql`, and not as in `pg`, `sslmode=require` encrypts without checking the certificate. */
export function settingsFor(url: string): pg.ClientConfig {
  const mode = /[?&]sslmode=([\w-]+)/.exec(url)?.[1] ?? process.env.PGSSLMODE;
  const asInPsql = `${url}${url.includes('?') ? '&' : '?'}sslmode=${mode}&uselibpqcompat=true`;
  return {
    connectionString: mode === 'require' || mode === 'prefer' ? asInPsql : url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  };
}

/** A pool that replaces any connection whose query has failed. One that timed out may be dead without knowing it. */
export function openPool(settings: pg.ClientConfig): PostgresPool {
  const pool = new pg.Pool({ ...settings, max: 8 });
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      let failure: Error | undefined;
      const query = (text: string, values: unknown[]): Promise<unknown> =>
        client.query(text, values).catch((error) => Promise.reject((failure = error)));
      return { query, release: () => client.release(failure) } as PostgresPoolClient;
    },
  };
}
