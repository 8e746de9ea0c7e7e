import { BOARDS, optionsOn, RULE_SETS } from '@freehold/engine';
import { asStored, needsVersion2 } from '@freehold/formats';
import {
  isLoopback,
  LOBBY_PATH,
  RATINGS_PATH,
  REPORTS_PATH,
  ROOMS_PATH,
  type Lobby,
  type ProfileCard,
  type ProfilePage,
  type RoomLink,
  type RoomRequest,
  type RoomSetup,
  type RoomView,
  type Ticket,
} from '@freehold/protocol';
import { deliver } from './delivery.ts';
import { fetchJson, profileRoute, routeOf } from './requests.ts';
import { newSecret } from './tokens.ts';

/** Opens a room on a server, and gives the link to its host's seat. */
export async function openRoom(origin: string, room: RoomRequest): Promise<Required<RoomLink>> {
  const { rules = 'classic' } = room;
  const board = typeof room.board === 'object' ? RULE_SETS[rules].boardFrom(room.board) : room.board;
  const whole = typeof board === 'object' ? board : BOARDS[board ?? 'atlantic-city'];
  const game = { board: whole, options: optionsOn(whole, rules, room.options) };
  // An older server refuses any option that it does not know, even at its default.
  const { options } = needsVersion2(game) ? game : asStored(game);
  const body = { ...room, board, options, token: newSecret() };
  return { origin, ...(await deliver<Ticket>(`${origin}${ROOMS_PATH}`, undefined, body)) };
}

/** A room as it is now, for a list of rooms. To follow one, use a `RoomClient`. */
export function lookAtRoom({ origin, room, token }: RoomLink): Promise<RoomView> {
  return fetchJson(`${origin}${ROOMS_PATH}/${room}`, token);
}

/** The rules, the whole board and the options of a room's game. */
export function setupOfRoom(link: RoomLink): Promise<RoomSetup> {
  return fetchJson(routeOf(link, 'setup'));
}

/** A server's lobby as it is now. To follow it, use `followLobby`. */
export function lookAtLobby(origin: string): Promise<Lobby> {
  return fetchJson(origin + LOBBY_PATH);
}

/** A profile's page: with its key, as its owner sees it. */
export function lookAtProfile(origin: string, profile: string, key?: string): Promise<ProfilePage> {
  return fetchJson(profileRoute(origin, profile), key);
}

/** A server's table of ratings, the best first. */
export async function lookAtRatings(origin: string): Promise<ProfileCard[]> {
  return (await fetchJson<{ profiles: ProfileCard[] }>(origin + RATINGS_PATH)).profiles;
}

/** Tells a server's operator of a name in a room, or of a line of its chat. */
export async function reportInRoom(link: RoomLink, what: { name: string } | { line: number }): Promise<void> {
  await deliver(link.origin + REPORTS_PATH, link.token, { room: link.room, ...what });
}

/** Tells a server's operator of a profile's name. */
export async function reportProfile(origin: string, profile: string): Promise<void> {
  await deliver(origin + REPORTS_PATH, undefined, { profile });
}

/** The origin at which friends can reach a server; `null` if it lets in only its own machine. */
export async function originForFriends(origin: string): Promise<string | null> {
  if (!isLoopback(origin)) return origin;
  return (await fetchJson<{ origins: string[] }>(`${origin}/api/v1/network`)).origins[0] ?? null;
}
