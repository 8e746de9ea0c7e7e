import {
  LOBBY_PATH,
  MATCH_PATH,
  PROFILES_PATH,
  type Lobby,
  type ProfilePage,
  type ProfileTicket,
} from '@freehold/protocol';
import { expect, vi } from 'vitest';
import { call, Caller, PATIENTLY, type Reply } from './caller.ts';

type Host = { readonly url: string };

/** The header that bears a profile's key. */
export function bearing(ticket?: Pick<ProfileTicket, 'key'>): Record<string, string> {
  return ticket ? { authorization: `Bearer ${ticket.key}` } : {};
}

/** Makes a profile. */
export async function newProfile({ url }: Host, name: string): Promise<ProfileTicket> {
  const reply = await call(url + PROFILES_PATH, { name });
  expect(reply).toMatchObject({ status: 201 });
  return reply as unknown as ProfileTicket;
}

/** A profile's page, as anyone or the bearer of a key sees it. */
export async function pageOf(
  { url }: Host,
  { profile }: ProfileTicket,
  by?: ProfileTicket,
): Promise<ProfilePage & Reply> {
  return (await call(`${url}${PROFILES_PATH}/${profile}`, undefined, bearing(by))) as ProfilePage & Reply;
}

/** The lobby as it is now. */
export async function lobbyOf({ url }: Host): Promise<Lobby & Reply> {
  return (await call(url + LOBBY_PATH)) as Lobby & Reply;
}

/** The ids of the rooms in the lobby. */
export async function listedOn(host: Host): Promise<string[]> {
  return (await lobbyOf(host)).rooms.map(({ room }) => room);
}

/** Seats a profile, or a guest by name, in a quick match. */
export async function seekMatch({ url }: Host, who: ProfileTicket | string, players = 4): Promise<Caller> {
  const { room } = await call(url + MATCH_PATH, { players });
  const visitor = new Caller(url, room as string);
  const reply = await visitor.post('seats', typeof who === 'string' ? { name: who } : { profile: who.key });
  expect(reply).toMatchObject({ status: 201 });
  return visitor.as(reply.token as string);
}

/** Starts a quick match of just these people, and gives them by seat. */
export async function startMatch(host: Host, people: readonly (ProfileTicket | string)[]): Promise<Caller[]> {
  const callers: Caller[] = [];
  for (const who of people) callers.push(await seekMatch(host, who, people.length));
  await vi.waitUntil(async () => (await callers[0].view()).phase === 'playing', PATIENTLY);
  return callers;
}

/** Plays a quick match in which they all resign, the last first, so that they finish in the order given. */
export async function playMatch(host: Host, people: readonly (ProfileTicket | string)[]): Promise<Caller[]> {
  const callers = await startMatch(host, people);
  for (const caller of callers.slice(1).reverse())
    expect(await caller.send('resign')).toMatchObject({ status: 200 });
  return callers;
}
