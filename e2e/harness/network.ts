import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { findProgram } from './programs.ts';

/** A port of loopback that was free just now, for a program that cannot choose one itself. */
export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Writes a certificate that nobody vouches for, and its key, into a folder. */
export function selfSigned(folder: string): { readonly cert: string; readonly key: string } {
  const [cert, key] = ['server.crt', 'server.key'].map((name) => join(folder, name));
  const words = 'req -x509 -nodes -subj /CN=test -newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' ');
  execFileSync(findProgram('openssl') ?? 'openssl', [...words, '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  });
  return { cert, key };
}
