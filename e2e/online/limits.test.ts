import { fetchHandler } from '@freehold/server';
import { ROOMS_PATH } from '@freehold/table/remote';
import { describe, expect, test } from 'vitest';
import { call } from './caller.ts';
import { hangUp, openLobby, playUntil, startGame } from './party.ts';
import { startSite } from './site.ts';

const siteWith = (limits, options) => startSite(undefined, { limits, ...options });
const opening = ({ url }, headers) => call(url + ROOMS_PATH, { name: 'Ada', seats: [] }, headers);
const twice = { burst: 2, perSecond: 1 };
const tooMany = { status: 429, code: 'too-many' };

describe('rates', () => {
  test.each([
    ['requestsPerAddress', (site) => () => call(`${site.url}/api/health`)],
    ['roomsPerAddress', (site) => () => opening(site)],
    ['chatPerSeat', (site) => openLobby(site).then((ada) => () => ada.act('say', { text: 'hi' }))],
    ['requestsPerSeat', (site) => openLobby(site).then((ada) => () => ada.act('configure'))],
    [
      'recordsPerAddress',
      (site) =>
        startGame(site).then(
          ([ada]) =>
            () =>
              fetch(`${ada.url}/record`),
        ),
    ],
  ])('%s refuses a flood, and refills', async (limit, prepare) => {
    const site = await siteWith({ [limit]: twice });
    const request = await prepare(site);
    const refusal = async () => (await request()).status === 429;
    expect([await refusal(), await refusal(), await refusal()]).toEqual([false, false, true]);
    site.time.wind(1000);
    expect([await refusal(), await refusal()]).toEqual([false, true]);
  });

  test('go by a forwarded address only behind a proxy, and then by the one that the proxy added', async () => {
    const limits = { roomsPerAddress: { burst: 1, perSecond: 1 } };
    const statuses = async (site) => {
      const from = async (chain) => (await opening(site, { 'x-forwarded-for': chain })).status;
      return [await from('a'), await from('b'), await from('c, b')];
    };
    expect(await statuses(await siteWith(limits))).toEqual([201, 429, 429]);
    expect(await statuses(await siteWith(limits, { behindProxy: true }))).toEqual([201, 201, 429]);
  });
});

describe('counts', () => {
  test('a server holds only so many rooms at once', async () => {
    const site = await siteWith({ rooms: 1 });
    await openLobby(site);
    expect(await opening(site)).toMatchObject(tooMany);
    site.time.wind(120_000);
    expect(await opening(site)).toMatchObject({ status: 201 });
  });

  test.each(['streams', 'streamsPerAddress', 'streamsPerSeat'])(
    '%s refuses one more until one closes',
    async (limit) => {
      const site = await siteWith({ [limit]: 1 });
      const ada = await openLobby(site);
      const first = await ada.listen();
      expect((await ada.listen()).status).toBe(429);
      await hangUp(site, first);
      expect((await ada.listen()).status).toBe(200);
    },
  );

  test('spectators cannot crowd out a player', async () => {
    const ada = await openLobby(await siteWith({ watchersPerRoom: 1 }));
    await ada.as().listen();
    expect([(await ada.as().listen()).status, (await ada.listen()).status]).toEqual([429, 200]);
  });

  test('a room that is full of chat can still be played', async () => {
    const ada = await openLobby(await siteWith({ asidesPerRoom: 3 }));
    const bo = await ada.invite('Bo');
    await ada.act('say', { text: 'hi' });
    expect(await ada.act('say', { text: 'hi' })).toMatchObject(tooMany);
    await ada.act('start');
    expect((await playUntil([ada, bo], ({ step }) => step === 3)).step).toBe(3);
  });
});

describe('a slow reader', () => {
  test('is sent no more than its buffer takes, and is then dropped', async () => {
    const site = await startSite();
    const people = await startGame(site, { rules: 'movement' });
    const { body } = await fetchHandler(site.online.api)(new Request(`${people[0].url}/events`), '127.0.0.1');
    for (let step = 0; step < 100; step++) {
      const send = (seat) => people[seat].send({ type: 'roll', seat }, { step });
      if ((await send(0)).status !== 200) await send(1);
    }
    expect(await call(`${site.url}/api/health`)).toMatchObject({ streams: 1 });
    site.time.wind(30_000);
    expect(await call(`${site.url}/api/health`)).toMatchObject({ streams: 0 });
    await expect(body.getReader().read()).rejects.toThrow('too slow');
  });
});

test("a server tells only its own machine of its network's addresses", async () => {
  const { url } = await siteWith({}, { origins: () => ['http://study.example:1904'] });
  expect((await call(`${url}/api/v1/network`)).origins).toEqual(['http://study.example:1904']);
  expect((await call(`${url}/api/v1/network`, undefined, { 'x-forwarded-for': 'a' })).origins).toEqual([]);
});
