import { createHash } from 'node:crypto';
import { parseProfileLink, PROFILES_PATH, RATINGS_PATH } from '@freehold/protocol';
import { rebuildRatings } from '@freehold/server/admin';
import { OwnProfile } from '@freehold/table/remote';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { call } from './caller.ts';
import { finish, hangUp, openLobby } from './party.ts';
import { describeEachStore, startSite } from './site.ts';
import { bearing, newProfile, pageOf, playMatch, startMatch } from './strangers.ts';

const DAY = 86_400_000;
const profilesNamed = (site, ...names) => Promise.all(names.map((name) => newProfile(site, name)));
const ratingsOf = (site, people) => Promise.all(people.map(async (one) => (await pageOf(site, one)).rating));
const routeOf = ({ url }, { profile }, rest = '') => `${url}${PROFILES_PATH}/${profile}${rest}`;
const erase = (site, whom, by) => fetch(routeOf(site, whom), { method: 'DELETE', headers: bearing(by) });

function device({ url }) {
  let kept = {};
  return new OwnProfile(url, { read: () => kept, write: (fields) => ((kept = fields), true) });
}

/** Plays a game of two profiles, by a room that the first opens and loses. */
async function playRoom(site, [host, guest], request) {
  const ada = await openLobby(site, { profile: host.key, ...request });
  const bo = ada.as((await ada.as().post('seats', { profile: guest.key })).token);
  await ada.act('start');
  await finish([ada, bo]);
  return ada;
}

describeEachStore('a profile', (_, emptyPlace) => {
  test('shows its unlisted games to its owner alone, and its key to nobody', async () => {
    const site = await startSite(await emptyPlace());
    const [ada, bo] = await profilesNamed(site, 'Ada', 'Bo');
    const unlisted = await playRoom(site, [ada, bo]);
    site.time.wind(1);
    const listed = await playRoom(site, [ada, bo], { listed: true });
    const games = [listed, unlisted].map(({ room }) => ({ room, place: 2, change: null }));
    expect(await pageOf(site, ada, ada)).toMatchObject({ yours: true, rating: 1500, ratedGames: 0, games });
    for (const by of [undefined, bo])
      expect(await pageOf(site, ada, by)).toMatchObject({ yours: false, games: [games[0]] });

    const hash = createHash('sha256').update(ada.key).digest('base64url');
    const shown = JSON.stringify([
      await pageOf(site, ada, ada),
      await listed.view(),
      (await listed.listen()).text,
      await listed.record(),
      site.logged,
    ]);
    for (const secret of [ada.key, hash, unlisted.token]) expect(shown).not.toContain(secret);
    const stored = JSON.stringify(
      await Promise.all(
        ['freehold_profiles', 'events'].map((table) =>
          site.store.database.selectFrom(table).selectAll().execute(),
        ),
      ),
    );
    expect([stored.includes(ada.key), stored.includes(hash)]).toEqual([false, true]);
  });

  test('is moved by a link that works once and not for long, and takes its seat along', async () => {
    const site = await startSite(await emptyPlace());
    const [old, next, third] = [device(site), device(site), device(site)];
    const { key } = await old.make('Ada');
    const room = await openLobby(site, { profile: key, seats: ['steady'] });
    await room.act('start');
    const linkFrom = async (own) => parseProfileLink((await own.moveLink())(site.url));
    const [replaced, link] = [await linkFrom(old), await linkFrom(old)];
    await expect(next.takeOver(replaced)).rejects.toThrow('has been used, or is too old');
    const moved = await next.takeOver(link);
    await expect(third.takeOver(link)).rejects.toThrow('has been used, or is too old');
    await expect(old.seat({ name: 'Ada' }, (guest) => openLobby(site, guest))).rejects.toThrow();
    expect([await old.page(), old.ticket(), (await next.page()).name]).toEqual([null, null, 'Ada']);

    const { token } = await room.as().post('seats', { profile: moved.key });
    expect([(await room.as(token).view()).you, (await room.view()).you]).toEqual([0, null]);
    const late = await linkFrom(next);
    site.time.wind(15 * 60_000);
    await expect(third.takeOver(late)).rejects.toThrow('has been used, or is too old');
  });

  test('is changed only by its owner, and once deleted leaves a name in its records and the same ratings', async () => {
    const site = await startSite(await emptyPlace());
    const [ada, bo] = await profilesNamed(site, 'Ada', 'Bo');
    const [game] = await playMatch(site, [ada, bo]);
    for (const by of [undefined, bo]) {
      const tries = [
        call(routeOf(site, ada), { name: 'Eve' }, bearing(by)),
        call(routeOf(site, ada, '/link'), {}, bearing(by)),
        erase(site, ada, by),
      ];
      expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([401, 401, 401]);
    }
    expect(await call(routeOf(site, ada), { name: ' Adah ' }, bearing(ada))).toMatchObject({ name: 'Adah' });
    const before = await pageOf(site, bo);
    expect((await erase(site, ada, ada)).status).toBe(200);
    expect(await pageOf(site, ada, ada)).toMatchObject({ status: 404 });
    expect(await (await openLobby(site)).post('seats', { profile: ada.key })).toMatchObject({
      code: 'no-profile',
    });
    const { database } = site.store;
    expect(await database.selectFrom('freehold_sittings').select('profile').execute()).toEqual([
      { profile: bo.profile },
    ]);
    expect((await game.state()).players[0].name).toBe('Ada');
    await rebuildRatings(site.store);
    expect(await pageOf(site, bo)).toEqual(before);
  });

  test('is rated against the same opponent three times a day, ranked after ten games, and rebuilt alike', async () => {
    const site = await startSite(await emptyPlace());
    const [ada, bo, cy] = await profilesNamed(site, 'Ada', 'Bo', 'Cy');
    const table = async () => (await call(site.url + RATINGS_PATH)).profiles.map(({ name }) => name);
    const play = (...people) => (site.time.wind(1000), playMatch(site, people));
    for (let games = 0; games < 4; games++) await play(ada, bo);
    const capped = await pageOf(site, bo);
    expect(capped.games.map(({ change }) => Math.sign(change))).toEqual([0, -1, -1, -1]);
    await play(ada, bo, cy);
    expect((await pageOf(site, bo)).rating).toBeGreaterThan(capped.rating);
    for (const games of [3, 2]) {
      site.time.wind(DAY);
      for (let played = 0; played < games; played++) await play(ada, bo);
    }
    expect(await table()).toEqual([]);
    await play(ada, bo);
    expect(await table()).toEqual(['Ada', 'Bo']);

    const pages = () => Promise.all([ada, bo, cy].map((one) => pageOf(site, one)));
    const before = await pages();
    await site.store.database.deleteFrom('freehold_ratings').execute();
    await site.store.database.updateTable('freehold_profiles').set({ rating: 1 }).execute();
    expect([await rebuildRatings(site.store), await pages()]).toEqual([10, before]);
  });
});

test('guests give no points and take none', async () => {
  const site = await startSite();
  const [ada, bo, cy, di] = await profilesNamed(site, 'Ada', 'Bo', 'Cy', 'Di');
  await playMatch(site, [ada, 'Guest']);
  expect(await pageOf(site, ada)).toMatchObject({
    rating: 1500,
    ratedGames: 0,
    games: [{ place: 1, change: null }],
  });
  await playMatch(site, ['Guest', ada, 'Other', bo]);
  await playMatch(site, [cy, di]);
  expect(await ratingsOf(site, [ada, bo, cy, di])).toEqual([1658, 1342, 1658, 1342]);
});

describe('in a rated game', () => {
  async function game(...names) {
    const site = await startSite();
    const people = await profilesNamed(site, ...names);
    const callers = await startMatch(site, people);
    const signs = async () => (await ratingsOf(site, people)).map((rating) => Math.sign(rating - 1500));
    return { site, people, callers, signs };
  }

  test('leaving is last place, though the stand-in wins or the player comes back', async () => {
    const { site, people, callers } = await game('Ada', 'Bo', 'Cy');
    const [ada, bo, cy] = callers;
    await ada.act('leave');
    await ada.act('return');
    await cy.send('resign');
    await bo.send('resign');
    expect((await ada.state()).result.winners).toEqual([0]);
    const pages = await Promise.all(people.map((one) => pageOf(site, one)));
    expect(pages.map(({ games, ratedGames }) => [games[0].place, ratedGames])).toEqual([
      [3, 1],
      [1, 1],
      [2, 1],
    ]);
    expect(pages[0].rating).toBeLessThan(pages[2].rating);
  });

  test('to resign while a stand-in has the other seat for a moment is to lose', async () => {
    const { callers, signs } = await game('Ada', 'Bo');
    await callers[1].act('stand-in', { seat: 1 });
    await callers[0].send('resign');
    expect(await signs()).toEqual([-1, 1]);
  });

  test('the first to go has lost after 90 seconds, though the other has gone too, and a rebuild agrees', async () => {
    const { site, callers, signs } = await game('Ada', 'Bo');
    const stream = await callers[0].listen();
    site.time.wind(10_000);
    await hangUp(site, stream);
    site.time.wind(79_000);
    await callers[0].view();
    expect(await signs()).toEqual([0, 0]);
    site.time.wind(1000);
    await expect.poll(() => (site.time.wind(10), signs())).toEqual([1, -1]);
    await callers[0].send('resign');
    expect([await rebuildRatings(site.store), await signs()]).toEqual([1, [1, -1]]);
  });

  test('the last profile need not play on against guests', async () => {
    const site = await startSite();
    const people = await profilesNamed(site, 'Ada', 'Bo');
    const [ada, bo] = await startMatch(site, [...people, 'Guest']);
    await bo.send('resign');
    await ada.act('leave');
    expect([(await ada.view()).phase, await ratingsOf(site, people)]).toEqual(['playing', [1658, 1342]]);
  });
});

test('a game is not over unless its ratings are stored with it', async () => {
  const site = await startSite();
  const people = await profilesNamed(site, 'Ada', 'Bo');
  const [ada, bo] = await startMatch(site, people);
  const { schema } = site.store.database;
  await schema.alterTable('freehold_ratings').renameTo('away').execute();
  expect([(await bo.send('resign', { id: 'last' })).status, (await ada.view()).phase]).toEqual([
    503,
    'playing',
  ]);
  await schema.alterTable('away').renameTo('freehold_ratings').execute();
  for (let tries = 0; tries < 2; tries++) await bo.send({ type: 'resign', seat: 1 }, { id: 'last', step: 0 });
  expect(await pageOf(site, people[0])).toMatchObject({ rating: 1658, ratedGames: 1 });
});

test('a move whose answer is lost is finished by opening the link again', async () => {
  const site = await startSite();
  const [old, next] = [device(site), device(site)];
  await old.make('Ada');
  await next.make('Bo');
  const link = parseProfileLink((await old.moveLink())(site.url));
  const real = fetch;
  const lossy = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((...words) => real(...words).then(() => Promise.reject(new Error())));
  onTestFinished(() => lossy.mockRestore());
  await expect(next.takeOver(link)).rejects.toThrow('cannot be reached');
  lossy.mockRestore();
  expect(next.ticket().name).toBe('Bo');
  expect(await next.takeOver(link)).toMatchObject({ name: 'Ada' });
});

test('a profile needs a proper name, cannot be a program, and an address makes only so many', async () => {
  const site = await startSite(undefined, { limits: { profilesPerAddress: { burst: 1, perSecond: 1 } } });
  const make = (name) => call(site.url + PROFILES_PATH, { name });
  expect(await make('a'.repeat(41))).toMatchObject({ status: 400 });
  const { key } = await make('Ada');
  expect(await make('Bo')).toMatchObject({ code: 'too-fast' });
  expect(await (await openLobby(site)).post('seats', { profile: key, program: true })).toMatchObject({
    status: 400,
  });
});
