import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { BOARDS, play, seededLuck } from '@freehold/engine';
import { ROOMS_PATH } from '@freehold/protocol';
import { describe, expect, test } from 'vitest';
import { call } from './caller.ts';
import { hangUp, openLobby, playUntil, startGame } from './party.ts';
import { startSite } from './site.ts';

const siteWith = (limits, options) => startSite(undefined, { limits, ...options });
const opening = ({ url }, headers) => call(url + ROOMS_PATH, { name: 'Ada', seats: [] }, headers);
const twice = { burst: 2, perSecond: 1 };
const tooMany = { status: 429, code: 'too-many' };

/** Makes a game long, far sooner than its routes could. */
async function storeRolls({ store }, caller, count) {
  let state = await caller.state();
  const { length } = await store.read(caller.room, 0);
  const rows = Array.from({ length: count }, () => {
    const command = { type: 'roll', seat: state.wait.seat };
    const played = play(state, command, seededLuck(1));
    const { step } = (state = played.state);
    const body = JSON.stringify([{ type: 'played', step: { step, command, facts: played.facts }, id: null }]);
    return { game: caller.room, sequence: length + step, step, at: 0, body };
  });
  await Promise.all(rows.map(store.append));
  await caller.view();
}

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

describe('an allowance', () => {
  const one = { burst: 1, perSecond: 1 / 60 };

  test.each([
    ['192.0.2.1:1000', '192.0.2.1:2000', 429],
    ['192.0.2.1', '::ffff:192.0.2.1', 429],
    ['::ffff:192.0.2.1', '::ffff:192.0.2.2', 201],
    ['2001:db8::1', '[2001:DB8:0:0:ffff::2]:443', 429],
    ['2001:db8::1', '2001:db8:0:1::1', 201],
  ])('that %s has spent answers %s with %i', async (first, second, status) => {
    const site = await siteWith({ roomsPerAddress: one }, { behindProxy: true });
    await opening(site, { 'x-forwarded-for': first });
    expect(await opening(site, { 'x-forwarded-for': second })).toMatchObject({ status });
  });

  test('is not spent by a request that is refused, and says when it will be back', async () => {
    const site = await siteWith({ roomsPerAddress: one, recordsPerAddress: one, chatPerSeat: one });
    expect(await call(site.url + ROOMS_PATH, { name: '' })).toMatchObject({ status: 400 });
    const ada = await openLobby(site, { seats: ['steady'] });
    expect(await call(`${ada.url}/record`)).toMatchObject({ code: 'not-now' });
    await ada.act('start');
    await ada.record();
    site.time.wind(15_500);
    const { status, headers } = await fetch(`${ada.url}/record`);
    expect([status, headers.get('retry-after')]).toEqual([429, '45']);
    site.time.wind(45_000);
    await ada.record();
  });

  test('of board text is spent even so, since the work is done', async () => {
    const site = await siteWith({ boardTextPerAddress: { burst: 30, perSecond: 1 } });
    const bring = async () =>
      (await call(site.url + ROOMS_PATH, { name: 'Ada', board: { extends: 'narnia' } })).status;
    expect([await bring(), await bring()]).toEqual([400, 429]);
  });

  test('lets a class of 30 at one address open a room each, game after game', async () => {
    const site = await startSite();
    for (let game = 0; game < 6; game++) {
      const replies = await Promise.all(Array.from({ length: 30 }, () => opening(site)));
      expect(replies.map(({ status }) => status)).toEqual(Array(30).fill(201));
      site.time.wind(5 * 60_000);
    }
  });
});

describe('counts', () => {
  test('large boards fill a server sooner, and leave space for a game that people come back to', async () => {
    const site = await siteWith({ roomWeight: 4.5 * (JSON.stringify(BOARDS.london).length + 2000) });
    const old = await openLobby(site);
    site.time.wind(120_000);
    const bring = async () => (await call(site.url + ROOMS_PATH, { name: 'Ada', board: BOARDS.london })).code;
    for (let room = 0; room < 4; room++) expect(await bring()).toBeUndefined();
    expect([await bring(), (await old.view()).you]).toEqual(['too-many', 0]);
  });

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
    const asked = once(site.server, 'request');
    const listener = await people[0].as().listen();
    (await asked)[0].socket.cork();
    for (let step = 0; step < 500 && !(await asked)[1].writableNeedDrain; step++) {
      const send = (seat) => people[seat].send({ type: 'roll', seat }, { step });
      if ((await send(0)).status !== 200) await send(1);
    }
    expect(await call(`${site.url}/api/health`)).toMatchObject({ streams: 1 });
    site.time.wind(30_000);
    expect(await call(`${site.url}/api/health`)).toMatchObject({ streams: 0 });
    await expect.poll(() => listener.ended).toBe(true);
  });
});

test.each(['record', 'events?once'])(
  'a long game goes out as its %s a little at a time, so that other rooms move',
  async (route) => {
    const site = await startSite();
    const [ada] = await startGame(site, { rules: 'movement', options: { maxRounds: 5000 } });
    await storeRolls(site, ada, 2000);
    const [asked, text] = [
      once(site.server, 'request'),
      fetch(`${ada.url}/${route}`).then((reply) => reply.text()),
    ];
    const [{ socket }, response] = await asked;
    const sent = [socket.bytesWritten];
    while (!response.writableEnded) sent.push(await setImmediate().then(() => socket.bytesWritten));
    expect((await text).match(/"step":\d+/g)).toHaveLength(2000);
    expect(Math.max(...sent.slice(1).map((bytes, turn) => bytes - sent[turn]))).toBeLessThan(80_000);
  },
);

test("a server tells only its own machine of its network's addresses", async () => {
  const { url } = await siteWith({}, { origins: () => ['http://study.example:1904'] });
  expect((await call(`${url}/api/v1/network`)).origins).toEqual(['http://study.example:1904']);
  expect((await call(`${url}/api/v1/network`, undefined, { 'x-forwarded-for': 'a' })).origins).toEqual([]);
});
