import { textOf } from '@freehold/i18n';
import { REPORTS_PATH, ROOMS_PATH } from '@freehold/protocol';
import { listReports } from '@freehold/server/admin';
import { RoomClient } from '@freehold/table/remote';
import { alertOf, chatOf, recoursesAgainst } from '@freehold/views';
import { describe, expect, onTestFinished, test } from 'vitest';
import { call, Caller } from './caller.ts';
import { finish, openLobby, startGame } from './party.ts';
import { describeEachStore, startSite } from './site.ts';
import { newProfile } from './strangers.ts';

const codeOf = async (reply) => (await reply).code ?? 'done';

async function clientOf(link, options) {
  const client = new RoomClient(link, options);
  onTestFinished(() => client.close());
  await client.until(({ room }) => room);
  return client;
}

describe('a host', () => {
  test.each([
    ['lock', { locked: true }],
    ['mute', { seat: 0, muted: true }],
    ['remove-player', { seat: 0 }],
    ['readmit', {}],
  ])('alone may %s', async (action, fields) => {
    const bo = await (await openLobby(await startSite())).invite('Bo');
    expect([await codeOf(bo.act(action, fields)), await codeOf(bo.as().act(action, fields))]).toEqual([
      'host-only',
      'no-seat',
    ]);
  });

  test('locks a room against newcomers, and unlocks it', async () => {
    const ada = await openLobby(await startSite());
    await ada.act('lock', { locked: true });
    expect(await ada.as().post('seats', { name: 'Bo' })).toMatchObject({ status: 403, code: 'locked' });
    await ada.act('lock', { locked: false });
    await ada.invite('Bo');
  });

  test('mutes a player, who stays so with a new link, a new seat and a rematch, until unmuted', async () => {
    const ada = await openLobby(await startSite());
    let bo = await ada.invite('Bo');
    const says = (caller) => codeOf(caller.act('say', { text: 'hey' }));
    await ada.act('mute', { seat: 1, muted: true });
    bo = bo.as((await bo.act('reissue', { seat: 1 })).token);
    await bo.act('leave');
    bo = await bo.invite('Bob');
    await ada.act('start');
    await finish([ada, bo]);
    const next = new Caller(bo.origin, (await ada.act('rematch')).room, bo.token);
    expect([await says(bo), await says(next), await says(ada)]).toEqual(['muted', 'muted', 'done']);
    await ada.act('mute', { seat: 1, muted: false });
    expect(await says(bo)).toBe('done');
  });

  test.each(['remove-seat', 'remove-player'])(
    'who uses %s has that token and profile refused, until readmitting them',
    async (action) => {
      const site = await startSite();
      const [ada, { key }] = [await openLobby(site, { seats: [null, null] }), await newProfile(site, 'Bo')];
      const bo = ada.as((await ada.as().post('seats', { profile: key })).token);
      await ada.act(action, { seat: 1 });
      const tries = [
        bo.post('seats', { name: 'Cy' }),
        bo.as().post('seats', { name: 'Cy', token: bo.token }),
        bo.as().post('seats', { profile: key }),
      ];
      expect(await Promise.all([...tries, bo.act('say', { text: 'hey' })].map(codeOf))).toEqual([
        'removed',
        'removed',
        'removed',
        'no-seat',
      ]);
      expect(await codeOf(ada.act(action, { seat: 0 }))).toBe('not-now');
      await ada.act('readmit');
      expect(await codeOf(bo.post('seats', { profile: key }))).toBe('done');
    },
  );

  test('removes a player from a game among friends: a stand-in plays on, and the rematch keeps them out', async () => {
    const [ada, bo] = await startGame(await startSite(), { speed: 'slow' });
    const client = await clientOf(bo);
    await ada.act('remove-player', { seat: 1 });
    expect(textOf(alertOf(await client.until(({ room }) => room.removed)).text)).toBe(
      'The host has removed you from this room.',
    );
    expect([await codeOf(bo.act('return')), (await ada.state()).players[1].bot]).toEqual([
      'no-seat',
      'steady',
    ]);
    await finish([ada]);
    const next = new Caller(bo.origin, (await ada.act('rematch')).room, bo.token);
    expect([(await next.view()).seats[1].name, await codeOf(next.post('seats', { name: 'Bo' }))]).toEqual([
      null,
      'removed',
    ]);
  });
});

test('a device that takes a new seat under any name stays muted, and once removed stays out', async () => {
  const ada = await openLobby(await startSite());
  const kept = new Map();
  const tokens = { read: () => kept, write: (room, held) => kept.set(room, held) };
  const first = await clientOf(ada.as(), { tokens });
  await first.join({ name: 'Bo' });
  await ada.act('mute', { seat: 1, muted: true });
  await first.act({ action: 'leave' });
  await first.until(({ room }) => room.you === null);
  first.close();
  await (await clientOf(ada.as(), { tokens, name: 'Cy' })).join({ name: 'Cy' });
  expect((await ada.view()).seats[1]).toMatchObject({ name: 'Cy', muted: true });
  await ada.act('remove-player', { seat: 1 });
  await expect((await clientOf(ada.as(), { tokens, name: 'Di' })).join({ name: 'Di' })).rejects.toThrow(
    'removed you',
  );
});

test('anyone mutes anyone for themselves, and only a host is offered more', async () => {
  const ada = await openLobby(await startSite());
  const bo = await ada.invite('Bo');
  await ada.act('say', { text: 'boo' });
  const [host, guest, spectator] = await Promise.all([ada, bo, ada.as()].map((link) => clientOf(link)));
  const offered = (client, seat) => recoursesAgainst(client, client.status(), seat);
  const heard = (client) => chatOf(client.status()).some(({ text }) => text === 'boo');
  expect(offered(host, 1).map(({ kind }) => kind)).toEqual(['ignore', 'report', 'mute', 'remove-player']);
  expect(offered(spectator, 0).map(({ kind }) => kind)).toEqual(['ignore', 'report']);
  await offered(guest, 0)[0].take();
  expect([heard(guest), heard(spectator)]).toEqual([false, true]);
  await offered(guest, 0)[0].take();
  expect(heard(guest)).toBe(true);
});

describeEachStore('a report', (_, emptyPlace) => {
  test("is the server's own copy of a line or a name, listed once, and only of what its sender could see", async () => {
    const site = await startSite(await emptyPlace());
    const [ada, bo] = await startGame(site, { listed: true });
    const cy = await newProfile(site, 'Cy');
    await bo.act('say', { text: "'); drop table events; --" });
    const report = (by, what) => codeOf(call(site.url + REPORTS_PATH, what, by.headers));
    const { room } = ada;
    const refused = [
      report(ada.as(), { room, line: 2 }),
      report(ada, { room, line: 1 }),
      report(ada, { room, name: 'Eve' }),
      report(ada, { room, line: 2, text: 'made up' }),
    ];
    expect(await Promise.all(refused)).toEqual(['not-found', 'not-found', 'not-found', 'bad-request']);
    for (const what of [
      { room, line: 2 },
      { room, line: 2 },
      { room, name: 'Bo' },
      { profile: cy.profile },
    ]) {
      site.time.wind(1);
      expect(await report(ada, what)).toBe('done');
    }
    expect(await listReports(site.store)).toMatchObject([
      { name: 'Cy', profile: cy.profile, room: null },
      { name: 'Bo', text: null, times: 1 },
      { name: 'Bo', text: "'); drop table events; --", times: 2, room },
    ]);
  });
});

test('an address can send ten reports at once', async () => {
  const site = await startSite();
  const { room } = await openLobby(site);
  const codes = [];
  for (let sent = 0; sent < 11; sent++)
    codes.push(await codeOf(call(site.url + REPORTS_PATH, { room, name: 'Ada' })));
  expect(codes).toEqual([...Array(10).fill('done'), 'too-fast']);
});

describe('one big screen', () => {
  test('takes no seat, hosts beside the first to sit, and cannot move or chat', async () => {
    const screen = await openLobby(await startSite(), {
      name: undefined,
      screen: true,
      seats: [null, null, 'steady', 'steady'],
    });
    expect(await screen.view()).toMatchObject({ you: null, screen: 'yours' });
    expect(await screen.act('start')).toMatchObject({
      code: 'not-now',
      message: 'The game needs a person in a seat.',
    });
    expect(await codeOf(screen.post('seats', { name: 'Ada', token: screen.token }))).toBe('taken');
    const [ada, bo] = [await screen.as().invite('Ada'), await screen.as().invite('Bo')];
    expect(await ada.view()).toMatchObject({ you: 0, host: 0, screen: 'another' });
    expect([await codeOf(bo.act('start')), await codeOf(screen.as().act('start'))]).toEqual([
      'host-only',
      'no-seat',
    ]);
    await screen.act('remove-player', { seat: 0 });
    expect(await codeOf(screen.act('start'))).toBe('done');
    expect(await bo.view()).toMatchObject({ you: 0, host: 0 });
    const tries = [
      screen.act('say', { text: 'hi' }),
      screen.send({ type: 'resign', seat: 0 }, { step: 0 }),
      screen.act('leave'),
    ];
    expect(await Promise.all(tries.map(codeOf))).toEqual(['no-seat', 'no-seat', 'no-seat']);
  });

  test('replaces the link of a phone that has gone', async () => {
    const site = await startSite();
    const screen = await openLobby(site, { name: undefined, screen: true });
    await screen.as().invite('Ada');
    expect(await codeOf(screen.act('reissue', { seat: 0 }))).toBe('not-now');
    site.time.wind(5000);
    expect(await screen.as((await screen.act('reissue', { seat: 0 })).token).view()).toMatchObject({
      you: 0,
    });
  });

  test('cannot be listed, and any other room needs a name', async () => {
    const { url } = await startSite();
    expect((await call(url + ROOMS_PATH, { screen: true, listed: true })).message).toMatch(/^Wrong listed/);
    expect((await call(url + ROOMS_PATH, {})).message).toMatch(/^Wrong name/);
  });
});
