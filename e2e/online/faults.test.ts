import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { chooseMove } from '@freehold/bots';
import { isStep, verifyRecord } from '@freehold/engine';
import { EXACT_SETTINGS } from '@freehold/table';
import { REAL_TIME, RoomClient } from '@freehold/table/remote';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeWith, scratchFolder, usePostgres } from '../harness/index.ts';
import { call, PATIENTLY } from './caller.ts';
import { inTurnOrder, playUntil, reachAuction, startGame } from './party.ts';
import { serverWith, startSite } from './site.ts';

/** Keeps eight games busy while the server is killed again and again, then checks every acknowledged step. */
async function expectKillsLoseNothing(kills, env) {
  let server = await serverWith(env);
  let next = Promise.resolve(server);
  const games = await Promise.all(
    Array.from({ length: 8 }, () => startGame(server, { seats: [null, null, null] })),
  );
  const acknowledged = games.map(() => []);
  const count = () => acknowledged.flat().length;
  let cutShort = 0;
  let stopping = false;

  async function persist(request) {
    for (;;) {
      const asked = await next;
      try {
        return await request(asked);
      } catch (error) {
        if (asked === (await next)) throw error;
        cutShort++;
      }
    }
  }

  const load = games.map(async (people, game) => {
    while (!stopping) {
      const state = await persist((at) => people[0].at(at).state());
      if (!state.wait) return;
      const { command } = chooseMove('steady', state, { seed: game });
      const against = { step: state.step, id: randomUUID() };
      const reply = await persist((at) => people[command.seat].at(at).send(command, against));
      expect(reply).toEqual({ status: 200, step: state.step + 1 });
      acknowledged[game].push({ step: reply.step, command });
    }
  });

  for (let kill = 0; kill < kills; kill++) {
    const before = count();
    await Promise.race([
      vi.waitUntil(() => count() > before, { ...PATIENTLY, interval: 1 }),
      Promise.all(load),
    ]);
    await delay(Math.random() * 15);
    next = server.stop('SIGKILL').then(() => serverWith(env));
    server = await next;
  }
  stopping = true;
  await Promise.all(load);

  expect(cutShort).toBeGreaterThanOrEqual(kills);
  for (const [game, [ada]] of games.entries()) {
    const record = await ada.at(server).record();
    expect(record.entries.filter(isStep).map(({ step, command }) => ({ step, command }))).toEqual(
      acknowledged[game],
    );
    expect(verifyRecord(record)).toBeNull();
  }
}

describe('on SQLite', () => {
  test('kill -9 at 50 random moments under load loses no acknowledged step', () =>
    expectKillsLoseNothing(50, { FREEHOLD_DATA_DIR: scratchFolder() }));

  test('a server that is told to stop ends its streams, says so in its log, and leaves one whole file', async () => {
    const env = { FREEHOLD_DATA_DIR: scratchFolder() };
    const server = await serverWith(env);
    const people = await startGame(server);
    const listener = await people[0].listen();
    const state = await playUntil(people, ({ step }) => step === 3);
    await server.stop('SIGTERM');
    await expect.poll(() => listener.ended).toBe(true);
    const events = server.printed.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).event);
    expect(events).toEqual(['room-opened', 'stopping', 'stopped']);
    const copy = scratchFolder({ 'online.db': readFileSync(join(env.FREEHOLD_DATA_DIR, 'online.db')) });
    expect(await people[0].at(await serverWith({ FREEHOLD_DATA_DIR: copy })).state()).toEqual(state);
  });
});

describeWith('postgres')('on PostgreSQL', () => {
  const postgres = usePostgres();
  const twoServers = () => Promise.all([0, 1].map(() => serverWith({ DATABASE_URL: postgres.url })));

  test('kill -9 at 10 random moments under load loses no acknowledged step', () =>
    expectKillsLoseNothing(10, { DATABASE_URL: postgres.url }));

  test('of two bids against one step, sent to two processes, exactly one wins', async () => {
    const servers = await twoServers();
    const people = await startGame(servers[0]);
    await reachAuction(people);
    const listeners = await Promise.all(servers.map((server) => people[0].at(server).listen()));
    const start = await people[0].state();
    const won = [];
    for (let round = 0; round < 20; round++) {
      const [seat, step] = [(start.wait.seat + round) % 2, start.step + round];
      const bids = servers.map((_, place) => ({ type: 'bid', seat, amount: 10 * round + 1 + place }));
      const replies = await Promise.all(
        servers.map((at, place) => people[seat].at(at).send(bids[place], { step })),
      );
      expect(replies.map(({ code }) => code).sort()).toEqual(['stale', undefined]);
      won.push(bids[replies.findIndex(({ status }) => status === 200)]);
    }
    for (const { events } of listeners) {
      const steps = () => events.filter(({ name }) => name === 'step').slice(start.step);
      await expect.poll(() => steps().map(({ data }) => data.command)).toEqual(won);
    }
  });

  test('the clock and computer turns go on when the process that was running them dies', async () => {
    const [doomed, survivor] = await twoServers();
    const [first, second] = await inTurnOrder(await startGame(doomed, { clock: 5 }));
    await Promise.all([first.listen(), second.listen()]);
    await doomed.stop('SIGKILL');
    const { events } = await second.at(survivor).listen();
    await expect.poll(() => events.some(({ name }) => name === 'step')).toBe(true);
    const { entries } = await second.at(survivor).record();
    expect(entries.slice(0, 2)).toMatchObject([{ note: 'seat-changed', bot: 'steady' }, { step: 1 }]);
  });

  test('with the database restarted mid-game, clients are told, and then go on missing nothing', async () => {
    const sites = await Promise.all([0, 1].map(() => startSite(postgres, { time: REAL_TIME })));
    const people = await startGame(sites[0]);
    const clients = people.map(
      ({ room, token }, seat) =>
        new RoomClient({ origin: sites[seat].url, room, token }, { settings: EXACT_SETTINGS }),
    );
    onTestFinished(() => clients.forEach((client) => client.close()));
    const reach = (step) =>
      Promise.all(clients.map((client) => client.until(({ table }) => table?.view().state.step === step)));
    const state = await playUntil(people, ({ step }) => step === 5);
    await reach(5);

    await postgres.crash();
    const { command } = chooseMove('steady', state, { seed: 1 });
    const sending = clients[command.seat].status().table.send(command);
    const { trouble } = await clients[command.seat].until((status) => status.trouble);
    expect(trouble).toBe('The server cannot use its database just now. No move has been lost. Trying again…');
    expect(await call(`${sites[0].url}/api/health`)).toMatchObject({ status: 503, code: 'unavailable' });
    await postgres.start();

    expect(await sending).toEqual({ ok: true });
    await playUntil(people, ({ step }) => step === 12);
    const record = await people[0].record();
    for (const { table, trouble } of await reach(12)) {
      expect([table.view().record.entries, trouble]).toEqual([record.entries, null]);
    }
    expect(verifyRecord(record)).toBeNull();
  });
});
