import { optionsFor, RULE_SETS } from '@freehold/engine';
import { deliver } from './delivery.ts';
import { isLoopback, type RoomLink } from '@freehold/protocol';
import { ROOMS_PATH, type RoomRequest, type RoomView, type Ticket } from '@freehold/protocol';
import { fetchJson } from './requests.ts';
import { newSecret } from './tokens.ts';

/** Opens a room on a server, and gives the link to its host's seat. */
export async function openRoom(origin: string, room: RoomRequest): Promise<Required<RoomLink>> {
  const { rules = 'classic' } = room;
  const board = typeof room.board === 'object' ? RULE_SETS[rules].boardFrom(room.board) : room.board;
  const body = { ...room, board, options: optionsFor(rules, room.options), token: newSecret() };
  return { origin, ...(await deliver<Ticket>(`${origin}${ROOMS_PATH}`, undefined, body)) };
}

/** A room as it is now, for a list of rooms. To follow one, use a `RoomClient`. */
export function lookAtRoom({ origin, room, token }: RoomLink): Promise<RoomView> {
  return fetchJson(`${origin}${ROOMS_PATH}/${room}`, token);
}

/** The origin at which friends can reach a server; `null` if it lets in only its own machine. */
export async function originForFriends(origin: string): Promise<string | null> {
  if (!isLoopback(origin)) return origin;
  return (await fetchJson<{ origins: string[] }>(`${origin}/api/v1/network`)).origins[0] ?? null;
}
