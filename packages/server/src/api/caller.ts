import type { IncomingMessage } from 'node:http';
import { RoomError } from '@freehold/protocol';
import ipaddr from 'ipaddr.js';
import { keyOf } from '../room/secrets.ts';

/**
 * The address by which limits go. Behind a proxy it is the last that the proxy forwarded, which the client cannot
 * choose. A client can choose its port, and any address in its IPv6 /64, so those do not count.
 */
export function addressOf(request: IncomingMessage, behindProxy: boolean): string {
  const forwarded = behindProxy && listIn(request, 'x-forwarded-for').at(-1);
  const host = (forwarded || peerOf(request)).replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.IPv6.isValid(host)) return host;
  const address = ipaddr.process(host);
  return 'parts' in address ? `${ipaddr.IPv6.networkAddressFromCIDR(`${host}/64`)}/64` : String(address);
}

/** Whether a request comes from the server's own machine, and not through a proxy there. */
export function isLocal(request: IncomingMessage): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(peerOf(request)) && !request.headers['x-forwarded-for'];
}

/** The key of the token that a request bears, if any. */
export function bearerKeyOf({ headers }: IncomingMessage): string | null {
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  return token ? keyOf(token) : null;
}

/**
 * Refuses a request made by a page of another site. The site's own name is whatever the browser called it, so no
 * setting is needed, and a page cannot forge any of these headers.
 */
export function checkOrigin(request: IncomingMessage): void {
  const { origin, host, 'sec-fetch-site': site } = request.headers;
  if (origin === undefined || site === 'same-origin') return;
  const names = [host?.toLowerCase(), ...listIn(request, 'x-forwarded-host')];
  if (URL.canParse(origin) && names.includes(new URL(origin).host)) return;
  throw new RoomError('bad-origin', 'Pages of other sites may not use this server.');
}

function peerOf({ socket }: IncomingMessage): string {
  return socket.remoteAddress ?? '';
}

/** A header to which each proxy on the way adds an entry. */
function listIn({ headers }: IncomingMessage, name: string): string[] {
  return String(headers[name] ?? '').match(/[^\s,]+/g) ?? [];
}
