import { chooseMove } from '@freehold/bots';
import type { GameState } from '@freehold/engine';
import { ROOMS_PATH, type RoomRequest } from '@freehold/protocol';
import { expect, vi } from 'vitest';
import { call, Caller, PATIENTLY, type Listener } from './caller.ts';
import type { Site } from './site.ts';

type Host = { readonly url: string };

const GUESTS = ['Bo', 'Cy', 'Di', 'Edward', 'Fatima'];

/** Opens a room as Ada, with one open seat unless told otherwise. */
export async function openLobby({ url }: Host, request: Partial<RoomRequest> = {}): Promise<Caller> {
  const reply = await call(url + ROOMS_PATH, { name: 'Ada', seats: [null], speed: 'instant', ...request });
  expect(reply).toMatchObject({ status: 201 });
  return new Caller(url, reply.room as string, reply.token as string);
}

/** Starts a game with Bo, Cy and other guests in its open seats, and gives the people by seat. */
export async function startGame(host: Host, request: Partial<RoomRequest> = {}): Promise<Caller[]> {
  const people = [await openLobby(host, request)];
  const open = (request.seats ?? [null]).filter((bot) => bot === null).length;
  for (const name of GUESTS.slice(0, open)) people.push(await people[0].invite(name));
  expect(await people[0].act('start')).toMatchObject({ status: 200 });
  return people;
}

/** The people in order of play, from the one whom the game waits for. */
export async function inTurnOrder(people: readonly Caller[]): Promise<Caller[]> {
  const first = (await people[0].state()).wait?.seat ?? 0;
  return [...people.slice(first), ...people.slice(0, first)];
}

/** Plays sensibly for everyone until the game meets a condition, or is over. */
export async function playUntil(
  people: readonly Caller[],
  isMet: (state: GameState) => unknown,
): Promise<GameState> {
  for (;;) {
    const state = await people[0].state();
    if (!state.wait || isMet(state)) return state;
    const { command } = chooseMove('steady', state, { seed: 1, trading: false });
    expect(await people[command.seat].send(command, state)).toMatchObject({ status: 200 });
  }
}

/** Ends a game of two by the first one's resignation. */
export async function finish(people: readonly Caller[]): Promise<void> {
  expect(await people[0].send('resign')).toMatchObject({ status: 200 });
}

/** Plays until a deed goes to auction, and gives the people from its first bidder. */
export async function reachAuction(people: readonly Caller[]): Promise<Caller[]> {
  const { wait } = await playUntil(people, (state) => state.wait?.to === 'purchase');
  await people[wait?.seat ?? 0].send('decline');
  return inTurnOrder(people);
}

/** Closes a stream, and waits until the site has noticed. */
export async function hangUp({ url }: Host, listener: Listener): Promise<void> {
  const streams = async (): Promise<unknown> => (await call(`${url}/api/health`)).streams;
  const before = await streams();
  listener.close();
  await vi.waitUntil(async () => (await streams()) !== before, PATIENTLY);
}

/** Lets time pass, a hundredth of a second at a go, until the game meets a condition. */
export function windUntil(
  { time }: Site,
  caller: Caller,
  isMet: (state: GameState) => unknown,
): Promise<GameState> {
  return vi.waitUntil(async () => {
    const state = await caller.state();
    if (isMet(state)) return state;
    time.wind(10);
  }, PATIENTLY);
}

/** Lets a time pass, and gives the game once the room has done what then fell due. */
export async function stateAfter({ time }: Site, ms: number, caller: Caller): Promise<GameState> {
  time.wind(ms);
  await caller.view();
  return caller.state();
}
