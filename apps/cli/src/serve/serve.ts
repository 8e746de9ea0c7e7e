import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isLoopback } from '@freehold/protocol';
import { jsonLog, openOnlineServer, type OnlineServer } from '@freehold/server';
import { Failure } from '@freehold/terminal/failure';
import { thinkOnThread } from '@freehold/terminal/files';
import { usage } from '../flags/usage.ts';
import { addressesOf } from './addresses.ts';
import { webApp } from './web-app.ts';

/** How `freehold serve` listens. */
export interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly behindProxy?: boolean;
  readonly lobby: boolean;
  readonly chat: boolean;
  readonly metricsPort?: number;
}

/** Longer than any browser or usual proxy keeps a quiet connection, so that none sends on one that is closing. */
const KEEP_ALIVE_MS = 75_000;
const CLOSING_MS = 20_000;
const LOOPBACK = '127.0.0.1';
const TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 30_000, keepAliveTimeout: KEEP_ALIVE_MS };

/** Serves the web app and online games until the program is stopped, and prints its address. */
export async function serve({
  port,
  host,
  behindProxy,
  lobby,
  chat,
  metricsPort,
}: ServeFlags): Promise<void> {
  // Node takes an empty host to mean every address, which nobody should get by accident.
  if (host.trim() === '') throw usage('--host needs an address');

  const pages = webApp();
  const addresses = (): string[] => addressesOf(server.address() as AddressInfo);
  const origins = (): string[] => addresses().filter((address) => !isLoopback(address));
  const metrics =
    metricsPort === undefined
      ? null
      : (await import('@freehold/server/metrics')).openMetrics(() => online.load());
  const options = { behindProxy, lobby, chat, origins, think: thinkOnThread, onAnswer: metrics?.onAnswer };
  const online: OnlineServer = await openOnlineServer(options).catch(({ message }: Error) => {
    throw new Failure({ code: 'no-database', message });
  });
  const server = createServer(TIMEOUTS, (request, response) =>
    (/^\/api\b/.test(request.url ?? '') ? online.handle : pages)(request, response),
  );
  await once(server.listen({ port, host, backlog: 4096 }), 'listening').catch((error) => {
    throw listeningFailure(error, { port, host }, '--port');
  });
  const watched = metrics && createServer(metrics.handle).listen(metricsPort, LOOPBACK);
  if (watched) {
    await once(watched, 'listening').catch((error) => {
      throw listeningFailure(error, { port: metricsPort as number, host: LOOPBACK }, '--metrics-port');
    });
  }
  const stop = (signal: string): void =>
    void shutDown(watched ? [server, watched] : [server], online, signal);
  // A window that closes may hang up twice.
  process.once('SIGINT', stop).once('SIGTERM', stop).on('SIGHUP', stop);

  const [own, ...others] = addresses();
  console.log(`Freehold is at ${own}`);
  for (const address of others) console.log(`From other machines: ${address}`);
  if (origins().length === 0 && !behindProxy) {
    console.log('Only this machine can reach it. To let friends on your network in, add --host 0.0.0.0');
  }
  if (watched) console.log(`Metrics are at ${addressesOf(watched.address() as AddressInfo)[0]}/metrics`);
  if (online.offBecause) console.log(`${online.offBecause} Games on one device still work.`);
  console.log('Press Ctrl+C to stop.');
}

/** Answers the requests in hand and closes the store. Ctrl+C again ends the program at once. */
async function shutDown(servers: readonly Server[], online: OnlineServer, signal: string): Promise<void> {
  jsonLog('info', 'stopping', { signal });
  // A dead connection to the database would never finish closing.
  setTimeout(() => process.exit(), CLOSING_MS).unref();
  for (const server of servers) server.close();
  await online.close();
  for (const server of servers) server.closeAllConnections();
  jsonLog('info', 'stopped');
}

function listeningFailure(
  error: NodeJS.ErrnoException,
  { port, host }: Pick<ServeFlags, 'port' | 'host'>,
  flag: string,
): Failure {
  const causes: Record<string, string> = {
    EADDRINUSE: `port ${port} is taken by another program; stop it, or choose another with ${flag}`,
    EACCES: `you may not listen on port ${port}; choose one above 1023 with ${flag}`,
    EADDRNOTAVAIL: `${host} is not an address of this machine`,
  };
  const message = causes[error.code ?? ''] ?? `cannot listen on ${host}: ${error.message}`;
  return new Failure({ code: 'cannot-listen', message });
}
