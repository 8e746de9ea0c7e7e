import { optionsFor, RULE_SETS } from '@freehold/engine';
import { isLoopback, type RoomLink } from './links.ts';
import { RoomError, ROOMS_PATH, type RoomRequest, type RoomView, type Ticket } from './protocol.ts';

const PATIENCE_MS = 15_000;

/** The address of a room's route. */
export function routeOf({ origin, room }: RoomLink, route: string): string {
  return `${origin}${ROOMS_PATH}/${room}/${route}`;
}

/** Makes a request. Anything but success is thrown as a `RoomError`. */
export async function request(url: string, token: string | undefined, init: RequestInit): Promise<Response> {
  const headers = { ...init.headers, ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { ...init, headers }).catch(() => unreachable(url));
  if (response.ok) return response;
  const error = await response.json().then(
    (body) => (body as { error?: RoomError } | null)?.error,
    () => null,
  );
  if (typeof error?.message === 'string') throw new RoomError(error.code, error.message, error.refusal);
  // A proxy answers so for a server that is down.
  if (response.status >= 500) unreachable(url);
  throw new RoomError('not-found', `${new URL(url).host} is not a Freehold server.`);
}

/** Posts a JSON value, and gives the one that comes back. */
export async function post<Reply>(url: string, token: string | undefined, body: object): Promise<Reply> {
  const response = await request(url, token, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return (await response.json().catch(() => unreachable(url))) as Reply;
}

/** Opens a room on a server, and gives the link to its host's seat. */
export async function openRoom(origin: string, room: RoomRequest): Promise<Required<RoomLink>> {
  const { rules = 'classic' } = room;
  const board = typeof room.board === 'object' ? RULE_SETS[rules].boardFrom(room.board) : room.board;
  const body = { ...room, board, options: optionsFor(rules, room.options) };
  return { origin, ...(await post<Ticket>(`${origin}${ROOMS_PATH}`, undefined, body)) };
}

/** A room as it is now, for a list of rooms. To follow one, use a `RoomClient`. */
export async function lookAtRoom({ origin, room, token }: RoomLink): Promise<RoomView> {
  return (await (await request(`${origin}${ROOMS_PATH}/${room}`, token, {})).json()) as RoomView;
}

/** The origin at which friends can reach a server; `null` if it lets in only its own machine. */
export async function originForFriends(origin: string): Promise<string | null> {
  if (!isLoopback(origin)) return origin;
  const response = await request(`${origin}/api/v1/network`, undefined, {});
  const { origins } = (await response.json()) as { origins: string[] };
  return origins[0] ?? null;
}

/** Whether the same request may well succeed in a moment. */
export function isPassing(error: unknown): boolean {
  return error instanceof RoomError && ['unreachable', 'unavailable', 'too-fast'].includes(error.code);
}

function unreachable(url: string): never {
  throw new RoomError('unreachable', `The server at ${new URL(url).host} cannot be reached.`);
}
