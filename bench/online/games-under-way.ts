import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BOTS, contextsFor } from '@freehold/bots';
import {
  openingState,
  playInPlace,
  secretLuck,
  type Fact,
  type RecordHeader,
  type Step,
} from '@freehold/engine';
import { ROOMS_PATH, type Ticket } from '@freehold/protocol';
import { createOnlineServer, openStore } from '@freehold/server';

type Store = Awaited<ReturnType<typeof openStore>>;

/** A stored game of four people, with the moves that they will make next. */
export interface GameUnderWay {
  readonly room: string;
  /** By seat. */
  readonly tokens: readonly string[];
  /** Its clients' address, as a proxy would forward it. */
  readonly address: string;
  readonly step: number;
  readonly next: readonly Pick<Step, 'step' | 'command'>[];
}

const STEPS_TO_COME = 150;
const LONGEST_GAME = 2000;

/** Fills a store with listed games, spread evenly from their first step to their last, as a busy server would hold them. */
export async function storeGames(
  place: Parameters<typeof openStore>[0],
  count: number,
): Promise<GameUnderWay[]> {
  const store = await openStore(place);
  const online = createOnlineServer(store, { behindProxy: true, log() {} });
  const server = createServer(online.handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const rooms = `http://127.0.0.1:${(server.address() as AddressInfo).port}${ROOMS_PATH}`;
  const games: GameUnderWay[] = [];
  for (let number = 0; number < count; number++) {
    const address = `game-${number}`;
    const post = async (route: string, body: object, token = ''): Promise<Ticket> => {
      const headers = {
        'content-type': 'application/json',
        authorization: `Bearer ${token}`,
        'x-forwarded-for': address,
      };
      return (await fetch(rooms + route, { method: 'POST', headers, body: JSON.stringify(body) })).json();
    };
    const { room, token } = await post('', { name: 'Ada', listed: true });
    const tokens = [token];
    for (const name of ['Bo', 'Cy', 'Di']) tokens.push((await post(`/${room}/seats`, { name })).token);
    await post(`/${room}/actions`, { action: 'start' }, token);
    games.push({ room, tokens, address, ...(await playAhead(store, room, number / count)) });
  }
  server.close();
  await online.close();
  return games;
}

/** Plays a game out on its stored seed, and stores a share of its steps. */
async function playAhead(
  store: Store,
  game: string,
  share: number,
): Promise<Pick<GameUnderWay, 'step' | 'next'>> {
  const [{ sequence, body }] = (await store.read(game, 0)).slice(-1);
  const { header, seed }: { header: RecordHeader; seed: string } = JSON.parse(body).at(-1);
  const [state, luck, contextAt] = [openingState(header), secretLuck(seed), contextsFor({ seed: 1 })];
  const steps: Step[] = [];
  while (state.wait && state.step < LONGEST_GAME) {
    const { command } = BOTS.steady(state, contextAt(state));
    const facts: Fact[] = [];
    playInPlace({ state, luck, facts }, command);
    steps.push({ step: state.step, command, facts });
  }
  const played = Math.floor(share * Math.max(steps.length - STEPS_TO_COME, 0));
  const rows = steps.slice(0, played).map((step) => ({
    game,
    sequence: sequence + step.step,
    step: step.step,
    at: Date.now(),
    body: JSON.stringify([{ type: 'played', step, id: crypto.randomUUID() }]),
  }));
  await Promise.all(rows.map((row) => store.append(row)));
  return {
    step: played,
    next: steps.slice(played, played + STEPS_TO_COME).map(({ step, command }) => ({ step, command })),
  };
}
