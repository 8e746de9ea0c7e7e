import { RoomError } from '@freehold/table/remote';
import { keyOf } from '../room/secrets.ts';
import type { ApiRequest } from './exchange.ts';

/** The client's address. Behind a proxy it is the last that the proxy forwarded, which the client cannot choose. */
export function addressOf(request: ApiRequest, behindProxy: boolean): string {
  const forwarded = behindProxy ? request.header('x-forwarded-for') : undefined;
  return forwarded?.slice(forwarded.lastIndexOf(',') + 1).trim() || request.peer;
}

/** Whether a request comes from the server's own machine, and not through a proxy there. */
export function isLocal(request: ApiRequest): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(request.peer) && !request.header('x-forwarded-for');
}

/** The key of the token that a request bears, if any. */
export function bearerKeyOf(request: ApiRequest): string | null {
  const token = /^Bearer +(\S+)$/i.exec(request.header('authorization') ?? '')?.[1];
  return token ? keyOf(token) : null;
}

/**
 * Refuses a request made by a page of another site. The site's own name is whatever the browser called it, so no
 * setting is needed, and a page cannot forge any of these headers.
 */
export function checkOrigin(request: ApiRequest): void {
  const origin = request.header('origin');
  if (origin === undefined || request.header('sec-fetch-site') === 'same-origin') return;
  const host = URL.canParse(origin) ? new URL(origin).host : null;
  if (host === request.header('host')?.toLowerCase() || host === request.header('x-forwarded-host')) return;
  throw new RoomError('bad-origin', 'Pages of other sites may not use this server.');
}
