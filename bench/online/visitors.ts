import { request } from 'node:http';
import { LOBBY_PATH, ROOMS_PATH } from '@freehold/protocol';
import { accepted } from './party.ts';

/** Some visitors who watch the lobby, while new rooms keep it changing. */
export interface Visitors {
  /** How many times the one who has been sent the lobby least often has been sent it. */
  fewestLobbies(): number;
  leave(): void;
}

const NEW_ROOM_MS = 500;

/** Opens streams of the lobby, spread over some processes, and then a listed room twice a second. */
export async function watchLobby(origins: readonly string[], count: number): Promise<Visitors> {
  const lobbies = Array<number>(count).fill(0);
  const originOf = (number: number): string => origins[number % origins.length];
  for (const visitor of lobbies.keys()) {
    const headers = { 'x-forwarded-for': `visitor-${visitor}` };
    const stream = await accepted(
      request(`${originOf(visitor)}${LOBBY_PATH}/events`, { agent: false, headers }).end(),
    );
    stream.on('data', (bytes: Buffer) => void (bytes.includes('event: lobby') && lobbies[visitor]++));
  }
  let opened = 0;
  const opening = setInterval(async () => {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': `host-${opened}` };
    const sent = request(originOf(opened++) + ROOMS_PATH, { method: 'POST', agent: false, headers });
    (await accepted(sent.end(JSON.stringify({ name: 'Ada', listed: true, clock: 60 })))).resume();
  }, NEW_ROOM_MS);
  return { fewestLobbies: () => Math.min(...lobbies), leave: () => clearInterval(opening) };
}
