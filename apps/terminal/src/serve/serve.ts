import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { Failure } from '../frame/failure.ts';
import { installedPath } from '../frame/installed-path.ts';
import { addressesOf } from './addresses.ts';

/** Where `freehold serve` listens. */
export interface ServeFlags {
  readonly port: number;
  readonly host: string;
}

/** Serves the web app until the program is stopped, and prints its address. */
export async function serve({ port, host }: ServeFlags): Promise<void> {
  // Node takes an empty host to mean every address, which nobody should get by accident.
  if (host.trim() === '') throw new Failure({ code: 'usage', message: '--host needs an address' });

  const server = createServer(await loadWebApp());
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw listeningFailure(error, { port, host });
  });

  const [own, ...others] = addressesOf(server.address() as AddressInfo);
  console.log(`Freehold is at ${own}`);
  for (const address of others) console.log(`From other machines: ${address}`);
  console.log('Press Ctrl+C to stop.');
}

async function loadWebApp(): Promise<RequestListener> {
  const file = installedPath('dist', 'web', 'handler.js');
  if (!existsSync(file)) {
    throw new Failure({ code: 'not-built', message: "the web app is not built yet: run 'npm run build'" });
  }
  // SvelteKit assumes HTTPS unless a header says otherwise, and a proxy in front may have set it already.
  const protocolHeader = (process.env.PROTOCOL_HEADER ??= 'x-forwarded-proto').toLowerCase();
  const { handler }: { handler: RequestListener } = await import(pathToFileURL(file).href);
  return (request, response) => {
    request.headers[protocolHeader] ??= 'http';
    handler(request, response);
  };
}

function listeningFailure(error: NodeJS.ErrnoException, { port, host }: ServeFlags): Failure {
  const causes: Record<string, string> = {
    EADDRINUSE: `port ${port} is taken by another program; stop it, or choose another with --port`,
    EACCES: `you may not listen on port ${port}; choose one above 1023 with --port`,
    EADDRNOTAVAIL: `${host} is not an address of this machine`,
  };
  const message = causes[error.code ?? ''] ?? `cannot listen on ${host}: ${error.message}`;
  return new Failure({ code: 'cannot-listen', message });
}
