import { chooseMove } from '@freehold/bots';
import { verifyRecord } from '@freehold/engine';
import { textOf } from '@freehold/i18n';
import { EXACT_SETTINGS } from '@freehold/table';
import { openRoom, REAL_TIME, RoomClient } from '@freehold/table/remote';
import { alertOf, describeLobby, missedLines, takeRemedy } from '@freehold/views';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { handTime } from './hand-time.ts';
import { finish, inTurnOrder, openLobby, playUntil, startGame } from './party.ts';
import { startSite } from './site.ts';

function clientOf({ origin, room, token }, options) {
  const client = new RoomClient({ origin, room, token }, { settings: EXACT_SETTINGS, ...options });
  onTestFinished(() => client.close());
  return client;
}

const atStep = (client, step) => client.until(({ table }) => table?.view().state.step === step);
const isLive = ({ connection }) => connection === 'live';
const namesIn = async (caller) => (await caller.view()).seats.map(({ name }) => name);

/** The tokens that a device keeps. */
function device() {
  const kept = new Map();
  return { read: () => kept, write: (room, tokens) => kept.set(room, tokens) };
}

/** The seat to which a link leads on a device. */
async function seatBy(link, tokens) {
  return (await clientOf(link, { tokens }).until(isLive)).room.you;
}

/** Puts something between the clients and the server, until the test ends. */
function intercept(between) {
  const real = fetch;
  const spy = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url, init) => between(() => real(url, init), url, init));
  onTestFinished(() => spy.mockRestore());
  return spy;
}

const losingAnswers = (count) =>
  intercept((pass, _url, init) =>
    init?.method === 'POST' && count-- > 0 ? pass().then(() => Promise.reject(new Error('lost'))) : pass(),
  );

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
    const spy = losingAnswers(1);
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

describe('behind a proxy, a client', () => {
  test.each([403, 404, 429])("outlasts the proxy's own %i", async (status) => {
    const [first] = await inTurnOrder(await startGame(await startSite()));
    const refused = new Set();
    intercept(async (pass, url) => {
      const route = /events|commands/.exec(url)?.[0];
      if (!route || refused.has(route)) return pass();
      refused.add(route);
      return new Response('<h1>No</h1>', { status });
    });
    const client = clientOf(first);
    const { connection, trouble } = await client.until(({ trouble }) => trouble);
    expect([connection, trouble]).toEqual(['connecting', expect.stringContaining(`answered ${status}`)]);
    const { table, room } = await atStep(client, 0);
    expect(await table.send({ type: 'roll', seat: room.you })).toEqual({ ok: true });
  });

  test('that holds streams back asks for news instead', async () => {
    const [first] = await inTurnOrder(await startGame(await startSite()));
    intercept(async (pass) => {
      const response = await pass();
      return new Response(await response.text(), response);
    });
    const time = handTime();
    const client = clientOf(first, { time });
    time.wind(3000);
    const { table, room, trouble } = await atStep(client, 0);
    expect([trouble, await table.send({ type: 'roll', seat: room.you })]).toEqual([null, { ok: true }]);
  });
});

describe('a device', () => {
  test('opens one room, and takes one seat, when the first answer is lost', async () => {
    const site = await startSite();
    const spy = losingAnswers(1);
    const link = await openRoom(site.url, { name: 'Ada' });
    spy.mockRestore();
    expect(await (await fetch(`${site.url}/api/health`)).json()).toMatchObject({ rooms: 1 });
    losingAnswers(1);
    const client = clientOf({ ...link, token: undefined });
    await client.join({ name: 'Bo' });
    expect(client.status().room).toMatchObject({ you: 1, seats: [{}, { name: 'Bo' }, { name: null }, {}] });
  });

  test('keeps its seat, and its new link, though no answer ever comes and the page is closed', async () => {
    const [ada, tokens] = [await openLobby(await startSite()), device()];
    const marks = async () => (await ada.view()).seats[1].mark;
    losingAnswers(Infinity);
    for (const ask of [(one) => one.join({ name: 'Bo' }), (one) => one.act({ action: 'reissue', seat: 1 })]) {
      const [client, before] = [clientOf(ada.as(), { tokens }), await marks()];
      await client.until(isLive);
      const asking = ask(client);
      client.close();
      await expect(asking).rejects.toThrow('cannot be reached');
      expect(await marks()).not.toBe(before);
      expect(await seatBy(ada.as(), tokens)).toBe(1);
    }
  });

  test("plays a friend's seat by its link, and keeps its own", async () => {
    const [[ada, bo], tokens] = [await startGame(await startSite()), device()];
    expect([await seatBy(ada, tokens), await seatBy(bo, tokens), await seatBy(ada.as(), tokens)]).toEqual([
      0, 1, 0,
    ]);
    expect(await seatBy(ada.as('0'.repeat(32)), tokens)).toBe(0);
    const client = clientOf(ada.as(), { tokens });
    await client.until(isLive);
    const { token } = await client.act({ action: 'reissue', seat: 0 });
    await vi.waitUntil(() => tokens.read().get(ada.room)[0] === token);
    expect([...client.seatsHeld()]).toEqual([
      [0, token],
      [1, bo.token],
    ]);
  });

  test("finds its seat by a rematch's own link, and is missed there until it does", async () => {
    const [[ada, bo], tokens] = [await startGame(await startSite()), device()];
    await seatBy(bo, tokens);
    await finish([ada, bo]);
    const { room } = await ada.act('rematch');
    const host = clientOf({ ...ada, room });
    expect(textOf(describeLobby((await host.until(isLive)).room))).toMatch(/^Bo is away\./);
    expect(await seatBy({ ...ada.as(), room }, tokens)).toBe(1);
    await host.until((status) => textOf(describeLobby(status.room)) === 'Everyone is here.');
  });

  test('forgets a seat that was given up, and can dismiss the news of one that was lost', async () => {
    const ada = await openLobby(await startSite(), { seats: [null, null, 'steady'], speed: 'slow' });
    const [bo, cy] = [await ada.invite('Bo'), await ada.invite('Cy')];
    const [bos, cys] = [device(), device()];
    const leaver = clientOf(bo, { tokens: bos });
    await leaver.until(isLive);
    await leaver.act({ action: 'leave' });
    cys.write(ada.room, [cy.token]);
    await cy.act('reissue', { seat: 2 });
    await ada.act('start');
    expect(alertOf(await atStep(leaver, 0))).toBeNull();

    const replaced = clientOf(ada.as(), { tokens: cys });
    takeRemedy(replaced, alertOf(await atStep(replaced, 0)));
    expect(alertOf(replaced.status())).toBeNull();
    expect([bos, cys].map((tokens) => tokens.read().get(ada.room))).toEqual([[], []]);
  });
});

test('a second press in a lobby is taken for the first, until there has been time to look', async () => {
  const ada = await openLobby(await startSite(), { seats: [null, null, null] });
  for (const name of ['Bo', 'Cy', 'Di']) await ada.invite(name);
  const time = handTime();
  const client = clientOf(ada, { time });
  await client.until(isLive);
  const remove = (name) => client.ask({ action: 'remove-seat', seat: 1, name });
  await remove('Bo');
  time.wind(250);
  await remove('Cy');
  expect(await namesIn(ada)).toEqual(['Ada', 'Cy', 'Di']);
  time.wind(50);
  await remove('Cy');
  expect(await namesIn(ada)).toEqual(['Ada', 'Di']);
  const start = () => client.ask({ action: 'start' });
  expect([...(await Promise.all([start(), start()])), await start()]).toEqual([{}, {}, {}]);
});
