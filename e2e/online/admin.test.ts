import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { formatProfileLink, PROFILES_PATH, REPORTS_PATH, ROOMS_PATH } from '@freehold/protocol';
import { pruneRooms } from '@freehold/server/admin';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restore, projectPath, runCli, scratchFolder, startServer } from '../harness/index.ts';
import { call, Caller } from './caller.ts';
import { handTime } from './hand-time.ts';
import { openLobby, startGame } from './party.ts';
import { describeEachStore, startSite } from './site.ts';
import { listedOn, newProfile, pageOf, playMatch, seekMatch } from './strangers.ts';

const DAY = 86_400_000;
const envOf = ({ url, folder = scratchFolder() }) => ({ DATABASE_URL: url, FREEHOLD_DATA_DIR: folder });
const admin = (place, ...words) => runCli(['admin', ...words], { env: envOf(place) });

describeEachStore('freehold admin, beside a running server', (_, emptyPlace) => {
  test('lists rooms and reports, closes a room and bars a profile', async () => {
    const place = await emptyPlace();
    const site = await startSite(place);
    const bo = await newProfile(site, 'Bo');
    const ada = await openLobby(site, { listed: true });
    const guest = ada.as((await ada.as().post('seats', { profile: bo.key })).token);
    await guest.act('say', { text: 'something rude' });
    await call(site.url + REPORTS_PATH, { room: ada.room, line: 2 }, ada.headers);
    const stream = await ada.listen();

    const [rooms, reports] = await Promise.all([admin(place, 'rooms'), admin(place, 'reports')]);
    expect(rooms.stdout).toMatch(
      new RegExp(`^${ada.room} .* listed, not started +Ada, Bo \\(profile ${bo.profile}\\)`),
    );
    expect(reports.stdout).toContain(`Bo (profile ${bo.profile}) said: something rude`);
    const done = await Promise.all([
      admin(place, 'close', ada.room.slice(0, 6)),
      admin(place, 'bar', formatProfileLink({ origin: site.url, ...bo })),
      admin(place, 'dismiss', reports.stdout.split(' ')[0]),
    ]);
    expect(done.map(({ status, stderr }) => [status, stderr])).toEqual(Array(3).fill([0, '']));

    await expect.poll(() => stream.ended).toBe(true);
    await expect.poll(() => listedOn(site)).toEqual([]);
    expect([(await ada.view()).status, (await ada.act('start')).status]).toEqual([404, 404]);
    expect(await (await openLobby(site)).post('seats', { profile: bo.key })).toMatchObject({
      code: 'barred',
    });
    expect([(await pageOf(site, bo)).code, (await pageOf(site, bo, bo)).code]).toEqual([
      'not-found',
      'barred',
    ]);
    expect(await call(site.url + PROFILES_PATH, { name: 'Bo', key: bo.key })).toMatchObject({
      code: 'barred',
    });
  });

  test('prunes only old rooms that are not rated, for good', async () => {
    const place = await emptyPlace();
    const time = handTime();
    const site = await startSite(place, { time });
    const people = [await newProfile(site, 'Ada'), await newProfile(site, 'Bo')];
    const request = { name: 'Ada', id: 'mine', token: 'a'.repeat(32) };
    const old = new Caller(site.url, (await call(site.url + ROOMS_PATH, request)).room, request.token);
    const [[rated], waiting] = [await playMatch(site, people), await seekMatch(site, 'Cy')];
    await old.listen();
    time.wind(1);
    const [cutOff, [recent]] = [time.now(), await startGame(site)];

    expect(await pruneRooms(site.store, cutOff, true)).toEqual({ pruned: 2, rated: 1 });
    expect(await site.store.read(old.room, 0)).toMatchObject([{ sequence: 1 }]);
    expect(await pruneRooms(site.store, cutOff, false)).toEqual({ pruned: 2, rated: 1 });
    expect(await old.act('say', { text: 'still here' })).toMatchObject({ status: 404 });
    expect([(await rated.view()).status, (await recent.view()).status]).toEqual([200, 200]);
    expect(await call(site.url + ROOMS_PATH, request)).toMatchObject({ status: 404 });
    expect(await site.store.read(old.room, 0)).toMatchObject([{ body: '[{"type":"closed"}]' }]);
    expect((await seekMatch(site, 'Di')).room).not.toBe(waiting.room);
    expect(await pruneRooms(site.store, time.now() + DAY, true)).toEqual({ pruned: 2, rated: 1 });
  });

  test('makes a backup that a server can start from', async () => {
    const [place, other] = [await emptyPlace(), await emptyPlace()];
    const site = await startSite(place);
    const people = [await newProfile(site, 'Ada'), await newProfile(site, 'Bo')];
    const [ada] = await playMatch(site, people);
    const file = join(other.folder ?? scratchFolder(), 'online.db');
    expect(await admin(place, 'backup', file)).toMatchObject({ status: 0 });
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
    if (other.url) await restore(other.url, file);
    const restored = await startSite(other);
    expect([await ada.at(restored).record(), await pageOf(restored, people[0])]).toEqual([
      await ada.record(),
      await pageOf(site, people[0]),
    ]);
  });
});

describe('freehold admin', () => {
  test('backs up an older store but changes nothing in it, and names what it cannot do', async () => {
    const place = { folder: scratchFolder() };
    copyFileSync(projectPath('packages/server/fixtures/online-1.db'), join(place.folder, 'online.db'));
    const copy = join(place.folder, 'copy.db');
    expect(await admin(place, 'backup', copy)).toMatchObject({ status: 0 });
    const failures = await Promise.all([
      admin(place, 'backup', copy),
      admin(place, 'rooms'),
      admin({}, 'rooms'),
      admin(place, 'prune'),
    ]);
    expect(failures.map(({ stderr }) => stderr)).toEqual(
      ['exists already', "an older Freehold's", 'there is no such file', '--older-than'].map((cause) =>
        expect.stringContaining(cause),
      ),
    );
  });
});

test('serve has metrics only on a port of their own, no route for the admin, and its flags for schools', async () => {
  const server = await startServer({ flags: ['--metrics-port', '0', '--no-lobby', '--no-chat'] });
  onTestFinished(() => server.stop());
  const ada = await openLobby(server);
  expect([
    (await ada.act('say', { text: 'hi' })).code,
    (await call(`${server.url}/api/v1/lobby`)).code,
  ]).toEqual(['turned-off', 'turned-off']);
  const [address] = /http:\/\/127\.0\.0\.1:\d+\/metrics/.exec(server.printed.stdout);
  const metrics = await (await fetch(address)).text();
  expect(metrics).toMatch(/^freehold_rooms 1$/m);
  expect(metrics).toContain('freehold_requests_total{route="/api/v1/rooms/:id/actions",status="403"} 1');
  expect(metrics).not.toContain(ada.room.slice(0, 6));
  for (const path of ['/metrics', '/api/metrics', '/api/v1/admin'])
    expect((await fetch(server.url + path)).status).toBe(404);
});
