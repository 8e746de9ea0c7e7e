import { LOBBY_PATH, MATCH_PATH, RATINGS_PATH, ROOMS_PATH } from '@freehold/protocol';
import { findMatch, followLobby, RoomClient } from '@freehold/table/remote';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeWith, newDatabase, scratchFolder, usePostgres } from '../harness/index.ts';
import { call, Caller } from './caller.ts';
import { handTime } from './hand-time.ts';
import { finish, hangUp, openLobby, startGame } from './party.ts';
import { describeEachStore, startSite } from './site.ts';
import { listedOn, lobbyOf, seekMatch, startMatch } from './strangers.ts';

const LISTED = { listed: true };
const namesIn = async (caller) => (await caller.view()).seats.map(({ name }) => name);
const chatIn = ({ events }) => events.filter(({ name }) => name === 'chat').map(({ data }) => data.text);

/** Follows a site's lobby, and gives the function that says what it last showed, a moment having passed. */
function watch(site) {
  let status;
  onTestFinished(followLobby(site.url, (next) => (status = next)).close);
  return () => (site.time.wind(100), status?.lobby?.rooms.map(({ room, phase }) => [room, phase]));
}

describeEachStore('the lobby', (_, emptyPlace) => {
  test('shows a listed room with its rules, seats and clock until its game is over, and never an unlisted one', async () => {
    const site = await startSite(await emptyPlace());
    const shown = watch(site);
    await expect.poll(shown).toEqual([]);
    const friends = await startGame(site);
    const ada = await openLobby(site, { ...LISTED, clock: 60, options: { freeParkingPot: true } });
    const seats = [{ name: 'Ada' }, { name: null }];
    const card = { room: ada.room, rules: 'classic', clock: 60, options: { freeParkingPot: true }, seats };
    expect(await lobbyOf(site)).toMatchObject({ rooms: [card], playing: 0 });
    await expect.poll(shown).toEqual([[ada.room, 'lobby']]);
    const bo = await ada.invite('Bo');
    await ada.act('start');
    await expect.poll(shown).toEqual([[ada.room, 'playing']]);
    const text = JSON.stringify(await lobbyOf(site));
    for (const secret of [friends[0].room, ada.token, bo.token, '"key"', '"mark"'])
      expect(text).not.toContain(secret);
    await finish([ada, bo]);
    await ada.act('rematch');
    await expect.poll(shown).toEqual([]);
  });

  test('lets an address hold five listed rooms, however it hurries, and another once one is left', async () => {
    const site = await startSite(await emptyPlace(), { behindProxy: true });
    const open = (address, body = LISTED) =>
      call(site.url + ROOMS_PATH, { name: 'Ada', ...body }, { 'x-forwarded-for': address });
    const replies = await Promise.all(Array.from({ length: 8 }, () => open('10.0.0.1')));
    expect(replies.map(({ code }) => code ?? 'opened').sort()).toEqual([
      ...Array(5).fill('opened'),
      ...Array(3).fill('too-many'),
    ]);
    expect([(await open('10.0.0.2')).status, (await open('10.0.0.1', {})).status]).toEqual([201, 201]);
    const { room, token } = replies.find(({ status }) => status === 201);
    const left = new Caller(site.url, room, token);
    await left.act('leave');
    expect(await listedOn(site)).not.toContain(room);
    expect(await open('10.0.0.1')).toMatchObject({ status: 201 });
    await left.invite('Ada');
    expect(await listedOn(site)).toHaveLength(6);
  });

  test('keeps a game for as long as a player is there, and drops one that nobody is at', async () => {
    const site = await startSite(await emptyPlace());
    const [attended] = await startGame(site, LISTED);
    await startGame(site, LISTED);
    await attended.listen();
    for (let beats = 0; beats < 8; beats++) {
      site.time.wind(15_000);
      await expect.poll(() => listedOn(site)).toContain(attended.room);
    }
    expect(await lobbyOf(site)).toMatchObject({ rooms: [{ room: attended.room }], playing: 1 });
  });
});

describe('a listed room', () => {
  test('tells its chat and its rematch to the seats alone', async () => {
    const [ada, bo] = await startGame(await startSite(), LISTED);
    const [seated, watching] = [await bo.listen(), await ada.as().listen()];
    await ada.act('say', { text: 'between us' });
    await finish([ada, bo]);
    const { room: next } = await ada.act('rematch');
    await expect.poll(() => seated.text).toContain(next);
    await expect.poll(() => watching.text).toContain('"phase":"over"');
    const late = await ada.as('a'.repeat(32)).listen();
    expect([chatIn(seated).includes('between us'), chatIn(watching), chatIn(late)]).toEqual([true, [], []]);
    expect(watching.text + late.text + JSON.stringify(await ada.as().view())).not.toContain(next);
    expect(await ada.as().act('rematch')).toMatchObject({ code: 'no-seat' });
    expect(await new Caller(ada.origin, next, ada.token).view()).toMatchObject({
      listed: false,
      strangers: true,
    });
  });

  test.each([
    ['finish-in', { rounds: 1 }],
    ['finish-after', { minutes: 1 }],
    ['configure', { clock: 5 }],
    ['remove-seat', { seat: 1 }],
    ['remove-player', { seat: 1 }],
    ['reissue', { seat: 1 }],
  ])('refuses its host %s once the game has started', async (action, fields) => {
    const site = await startSite();
    const [ada, bo] = await startGame(site, LISTED);
    await bo.act('leave');
    expect(await ada.act(action, fields)).toMatchObject({ status: 403, code: 'among-strangers' });
    expect(await bo.view()).toMatchObject({ you: 1, clock: null });
  });

  test('still lets its host set the pace and replace their own link, but nobody change its listing', async () => {
    const [ada] = await startGame(await startSite(), LISTED);
    expect(await ada.act('configure', { listed: false })).toMatchObject({ code: 'bad-request' });
    expect(await ada.act('configure', { speed: 'fast', clock: null })).toMatchObject({ status: 200 });
    expect(await ada.act('reissue', { seat: 0 })).toMatchObject({ status: 200 });
  });

  test('opens the seat of someone who has been gone for a minute, as an unlisted one does not', async () => {
    const site = await startSite();
    const hosts = [await openLobby(site, LISTED), await openLobby(site)];
    for (const ada of hosts) await Promise.all([ada.listen(), ada.invite('Bo')]);
    site.time.wind(59_000);
    expect(await namesIn(hosts[0])).toEqual(['Ada', 'Bo']);
    site.time.wind(1000);
    await expect.poll(() => namesIn(hosts[0])).toEqual(['Ada', null]);
    expect(await namesIn(hosts[1])).toEqual(['Ada', 'Bo']);
  });
});

describe('a quick match', () => {
  test('seats namesakes together with a clock, starts once it is full, and sends the next stranger elsewhere', async () => {
    const site = await startSite();
    const [ada] = await startMatch(site, ['Ada', 'Ada', 'ada']);
    expect(await ada.view()).toMatchObject({
      match: 'started',
      clock: 30,
      seats: [{ name: 'Ada' }, { name: 'Ada 2' }, { name: 'ada 3' }],
    });
    expect((await seekMatch(site, 'Di', 3)).room).not.toBe(ada.room);
  });

  test('has no host, and offers computer players only after a wait', async () => {
    const site = await startSite();
    const [ada, bo] = [await seekMatch(site, 'Ada'), await seekMatch(site, 'Bo')];
    const [stream] = [await ada.listen(), await bo.listen()];
    const refusals = [
      ['fill'],
      ['start'],
      ['lock', { locked: true }],
      ['remove-seat', { seat: 1 }],
      ['configure', { clock: 5 }],
    ];
    const codes = [];
    for (const [action, fields] of refusals) codes.push((await ada.act(action, fields)).code);
    expect(codes).toEqual(['not-now', 'not-now', 'host-only', 'host-only', 'host-only']);
    site.time.wind(20_000);
    await expect.poll(() => stream.text).toContain('"match":"may-start"');
    expect(await ada.as().act('fill')).toMatchObject({ code: 'no-seat' });
    await bo.act('fill');
    expect((await ada.state()).players.map(({ bot }) => bot)).toEqual([null, null, 'steady', 'steady']);
    expect(await (await openLobby(site)).act('fill')).toMatchObject({ code: 'not-now' });
  });

  test('does not start with someone who has gone', async () => {
    const site = await startSite();
    const ada = await seekMatch(site, 'Ada', 2);
    await hangUp(site, await ada.listen());
    site.time.wind(3000);
    const bo = await seekMatch(site, 'Bo', 2);
    await bo.listen();
    expect((await bo.view()).phase).toBe('lobby');
    site.time.wind(7000);
    await expect.poll(() => namesIn(bo)).toEqual([null, 'Bo']);
  });

  test('gives a second press the same seat, and the seat up when its client closes', async () => {
    const site = await startSite();
    const kept = new Map();
    const tokens = { read: () => kept, write: (room, held) => kept.set(room, held) };
    const link = await findMatch(site.url, { name: 'Ada' }, { tokens });
    expect(await findMatch(site.url, { name: 'Ada' }, { tokens })).toEqual(link);
    const client = new RoomClient(link);
    await client.until(({ room }) => room);
    client.close();
    await expect.poll(() => listedOn(site)).toEqual([]);
  });
});

describeWith('postgres')('two processes', () => {
  const postgres = usePostgres();

  async function pair() {
    const [place, time] = [{ url: await newDatabase(postgres) }, handTime()];
    return [await startSite(place, { time }), await startSite(place, { time })];
  }

  test('seat a crowd that comes at once in full matches, and show each other their lobby', async () => {
    const sites = await pair();
    const shown = watch(sites[1]);
    const crowd = Array.from({ length: 12 }, (_, number) =>
      findMatch(sites[number % 2].url, { name: 'Ada' }),
    );
    const rooms = new Set((await Promise.all(crowd)).map(({ room }) => room));
    expect(rooms.size).toBe(3);
    await expect
      .poll(() =>
        shown()
          ?.map(([room]) => room)
          .sort(),
      )
      .toEqual([...rooms].sort());
  });

  test('hear only of the rooms that they hold', async () => {
    const [one, two] = await pair();
    const [elsewhere, held] = [await openLobby(one), await openLobby(one)];
    await held.at(two).view();
    const listener = { appended: vi.fn(), told: vi.fn(), reconnected() {} };
    two.store.listen(listener);
    await elsewhere.invite('Bo');
    await held.invite('Bo');
    await expect.poll(() => listener.appended.mock.calls).toEqual([[held.room, 2]]);
    expect(listener.told.mock.calls.map(([topic]) => topic)).not.toContain(elsewhere.room);
  });
});

describe('a server for a school', () => {
  test('with no lobby refuses all that would show strangers, and still opens rooms', async () => {
    const site = await startSite(undefined, { lobby: false });
    const replies = await Promise.all([
      call(site.url + LOBBY_PATH),
      call(`${site.url + LOBBY_PATH}/events`),
      call(site.url + RATINGS_PATH),
      call(site.url + MATCH_PATH, {}),
      call(site.url + ROOMS_PATH, { name: 'Ada', ...LISTED }),
    ]);
    expect(replies.map(({ code }) => code)).toEqual(Array(5).fill('turned-off'));
    expect(await (await openLobby(site)).view()).toMatchObject({ listed: false });
  });

  test('with no chat takes no line, and sends none that was said before', async () => {
    const place = { folder: scratchFolder() };
    const earlier = await startSite(place);
    const ada = await openLobby(earlier);
    await ada.act('say', { text: 'hello' });
    await ada.invite('Bo');
    await earlier.close();
    const quiet = ada.at(await startSite(place, { chat: false }));
    expect(await quiet.act('say', { text: 'psst' })).toMatchObject({ status: 403, code: 'turned-off' });
    expect(chatIn(await quiet.listen())).toEqual(['Bo took a seat.']);
  });
});

test("the lobby's streams count against an address's", async () => {
  const site = await startSite(undefined, { limits: { streamsPerAddress: 1 } });
  await (await openLobby(site)).listen();
  expect(await call(`${site.url + LOBBY_PATH}/events`)).toMatchObject({ status: 429, code: 'too-many' });
});
