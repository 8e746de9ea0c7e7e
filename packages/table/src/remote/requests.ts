import { t } from '@freehold/i18n';
import { PROFILES_PATH, RoomError, ROOMS_PATH, type RoomLink } from '@freehold/protocol';
import { serverWords } from './server-words.ts';

const PATIENCE_MS = 15_000;

/** The address of a room's route. */
export function routeOf({ origin, room }: RoomLink, route: string): string {
  return `${origin}${ROOMS_PATH}/${room}/${route}`;
}

/** The address of a route of the profiles. */
export function profileRoute(origin: string, ...parts: string[]): string {
  return [origin + PROFILES_PATH, ...parts.map(encodeURIComponent)].join('/');
}

/** Makes a request. Anything but success is thrown as a `RoomError`. */
export async function request(url: string, token: string | undefined, init: RequestInit): Promise<Response> {
  const headers = { ...init.headers, ...(token && { authorization: `bearer ${token}` }) };
  const response = await fetch(url, { ...init, headers }).catch(() => unreachable(url));
  if (response.ok) return response;
  const error = await response.json().then(
    (body) => (body as { error?: RoomError } | null)?.error,
    () => null,
  );
  if (typeof error?.code === 'string' && typeof error.message === 'string')
    throw new RoomError(error.code, serverWords(error.message), error.refusal);
  // This is a proxy's own answer, which says nothing of the room and may well pass.
  return unreachable(url, response.status < 500 ? response.status : undefined);
}

/** Asks for a JSON value. */
export async function fetchJson<Reply>(url: string, token?: string, init: RequestInit = {}): Promise<Reply> {
  const response = await request(url, token, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
  return (await response.json().catch(() => unreachable(url))) as Reply;
}

/** Posts a JSON value, and gives the one that comes back. */
export function post<Reply>(url: string, token: string | undefined, body: object): Promise<Reply> {
  const headers = { 'content-type': 'application/json' };
  return fetchJson(url, token, { method: 'POST', headers, body: JSON.stringify(body) });
}

/** Whether a failed request may have been done all the same, or may succeed in a moment. */
export function isInDoubt({ code }: RoomError): boolean {
  return code === 'unreachable' || code === 'unavailable';
}

function unreachable(url: string, status?: number): never {
  const { host } = new URL(url);
  throw new RoomError(
    'unreachable',
    status
      ? t`The server at ${host} cannot be reached: something else answered ${status}.`
      : t`The server at ${host} cannot be reached.`,
  );
}
