import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** The web addresses of a listening server: first the one for this machine, then any for its network. */
export function addressesOf({ address, port }: AddressInfo): string[] {
  const listensEverywhere = address === '0.0.0.0' || address === '::';
  const hosts = listensEverywhere ? ['127.0.0.1', ...networkHosts()] : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
}

function networkHosts(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === 'IPv4' && !entry.internal)
    .map((entry) => entry.address);
}
