import { verifyRecord } from '@freehold/engine';
import { chooseMove } from '@freehold/bots';
import { EXACT_SETTINGS } from '@freehold/table';
import { missedLines, openRoom, REAL_TIME, RoomClient } from '@freehold/table/remote';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { inTurnOrder, playUntil, startGame } from './party.ts';
import { handTime } from './hand-time.ts';
import { startSite } from './site.ts';

function clientOf({ origin, room, token }, options) {
  const client = new RoomClient({ origin, room, token }, { settings: EXACT_SETTINGS, ...options });
  onTestFinished(() => client.close());
  return client;
}

const atStep = (client, step) => client.until(({ table }) => table?.view().state.step === step);

describe('a room client', () => {
  test('plays from the lobby to the end beside a computer player, with no undo and no hint', async () => {
    const { url } = await startSite(undefined, { time: REAL_TIME });
    const request = { name: 'Ada', seats: [null, 'expert'], speed: 'instant', options: { maxRounds: 4 } };
    const link = await openRoom(url, request);
    const settings = { speed: 'instant' };
    const clients = [clientOf(link, { settings }), clientOf({ ...link, token: undefined }, { settings })];
    await clients[1].join({ name: 'Bo' });
    await clients[0].act({ action: 'start' });
    await Promise.all(
      clients.map(async (client) => {
        for (;;) {
          const { table } = await client.until(
            ({ table }) => table && (table.view().deciding !== null || table.view().state.result),
          );
          if (table.view().state.result) return;
          await table.send(chooseMove('steady', table.view().state, { seed: 1 }).command);
        }
      }),
    );
    const [ada, bo] = clients.map((client) => client.status().table.view());
    expect(ada.features).toMatchObject({ undo: false, hints: false, chat: true });
    expect(bo.record).toEqual(ada.record);
    expect(verifyRecord(ada.record)).toBeNull();
  });

  test('says that it is cut off, catches up by itself, and shows what it missed', async () => {
    const site = await startSite();
    const people = await startGame(site);
    const time = handTime();
    const client = clientOf(people[0], { time });
    await people[0].act('finish-in', { rounds: 50 });
    await client.until(({ table }) => table?.view().record.entries.length === 1);
    site.cut();
    expect((await client.until(({ connection }) => connection === 'catching-up')).trouble).toMatch(
      /Reconnecting/,
    );
    await vi.waitFor(() => playUntil(people, ({ step }) => step >= 4));
    time.wind(1000);
    const status = await atStep(client, 4);
    expect(status).toMatchObject({ connection: 'live', trouble: null, missed: { from: 1, to: 5 } });
    expect(status.table.view().record.entries).toEqual((await people[0].record()).entries);
    expect(missedLines(status)).not.toEqual([]);
  });

  test('takes a long silence, as after sleep, for a dead stream', async () => {
    const [ada] = await startGame(await startSite());
    const time = handTime();
    const client = clientOf(ada, { time });
    await atStep(client, 0);
    time.wind(40_000);
    expect(client.status().connection).toBe('catching-up');
    client.connection.wake();
    await client.until(({ connection }) => connection === 'live');
  });

  test('sends a command again when the answer is lost, and it is played once', async () => {
    const [first] = await inTurnOrder(await startGame(await startSite()));
    const { table, room } = await atStep(clientOf(first), 0);
    const real = fetch;
    const spy = vi
      .spyOn(globalThis, 'fetch')
      .mockImplementationOnce((...request) => real(...request).then(() => Promise.reject(new Error('lost'))));
    onTestFinished(() => spy.mockRestore());
    expect(await table.send({ type: 'roll', seat: room.you })).toEqual({ ok: true });
    expect(spy.mock.calls.filter(([url]) => url.endsWith('/commands'))).toHaveLength(2);
    expect((await first.state()).step).toBe(1);
  });

  test('takes a second click on the same command for the first', async () => {
    const [first] = await inTurnOrder(await startGame(await startSite()));
    const { table, room } = await atStep(clientOf(first), 0);
    const roll = () => table.send({ type: 'roll', seat: room.you });
    expect(await Promise.all([roll(), roll()])).toEqual([{ ok: true }, { ok: true }]);
    expect((await first.state()).step).toBe(1);
  });

  test('gives back a pause that it ends before the server has answered', async () => {
    const [, second] = await inTurnOrder(await startGame(await startSite()));
    const client = clientOf(second);
    const { table, room } = await atStep(client, 0);
    table.pause();
    expect(table.view().paused).toBe(true);
    table.resume();
    await client.until((status) => status.room.heldBy === room.you);
    await expect.poll(() => table.view().paused).toBe(false);
  });

  test('follows a game by asking, when it may not hold a stream', async () => {
    const people = await startGame(await startSite());
    const client = clientOf(people[0]);
    await atStep(client, 0);
    client.connection.setPolling(true);
    await playUntil(people, ({ step }) => step === 3);
    expect(await atStep(client, 3)).toMatchObject({ connection: 'live', missed: null });
  });

  test('gives up on a room that does not exist', async () => {
    const client = clientOf({ origin: (await startSite()).url, room: 'nothing' });
    expect(await client.until(({ trouble }) => trouble)).toMatchObject({ connection: 'missing' });
  });
});
