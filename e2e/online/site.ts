import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createOnlineServer, openStore } from '@freehold/server';
import { describe, onTestFinished } from 'vitest';
import { describeWith, newDatabase, scratchFolder, startServer, usePostgres } from '../harness/index.ts';
import { handTime, type HandTime } from './hand-time.ts';

type Place = NonNullable<Parameters<typeof openStore>[0]>;
type Options = NonNullable<Parameters<typeof createOnlineServer>[1]>;

/** A server of online games in the test's own process, on loopback. */
export interface Site {
  readonly url: string;
  readonly server: Server;
  readonly store: Awaited<ReturnType<typeof openStore>>;
  readonly time: HandTime;
  readonly logged: readonly object[];
  /** Breaks every connection, as a network might. */
  cut(): void;
  close(): Promise<void>;
}

/** Starts a site that lasts until the test ends: on a new SQLite file, and a time wound by hand, unless told otherwise. */
export async function startSite(
  place: Place = { folder: scratchFolder() },
  options: Options = {},
): Promise<Site> {
  const logged: object[] = [];
  const log: Options['log'] = (level, event, fields) => void logged.push({ level, event, ...fields });
  const time = (options.time ?? handTime()) as HandTime;
  // The time stands still, so no allowance would ever refill.
  const ample = { burst: 1e6, perSecond: 1 };
  const limits = {
    requestsPerAddress: ample,
    requestsPerSeat: ample,
    recordsPerAddress: ample,
    ...options.limits,
  };
  const store = await openStore(place, log);
  const online = createOnlineServer(store, { ...options, time, log, limits });
  const server = createServer(online.handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  async function close(): Promise<void> {
    server.close();
    await online.close();
    server.closeAllConnections();
  }
  onTestFinished(close);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, server, store, time, logged, close, cut: () => server.closeAllConnections() };
}

/** Starts the built server, until the test ends. */
export async function serverWith(env: Record<string, string>): ReturnType<typeof startServer> {
  const server = await startServer({ env });
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/**
 * Declares a suite once for each kind of store. `newPlace` gives a test the place of a store in which its rooms are its
 * own, and `emptyPlace` that of one with nothing in it at all.
 */
export function describeEachStore(
  title: string,
  suite: (newPlace: () => Place, emptyPlace: () => Promise<Place>) => void,
): void {
  const inFolder = (): Place => ({ folder: scratchFolder() });
  describe(`${title}, in SQLite`, () => suite(inFolder, async () => inFolder()));
  describeWith('postgres')(`${title}, in PostgreSQL`, () => {
    const postgres = usePostgres();
    suite(
      () => ({ url: postgres.url }),
      async () => ({ url: await newDatabase(postgres) }),
    );
  });
}
