// These samples are never changed: a new version adds others.
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listReports, rebuildRatings } from '@freehold/server/admin';
import { expect, test } from 'vitest';
import {
  describeWith,
  newDatabase,
  projectPath,
  restore,
  runCli,
  scratchFolder,
  usePostgres,
} from '../harness/index.ts';
import { Caller } from './caller.ts';
import { describeEachStore, startSite } from './site.ts';
import { lobbyOf, pageOf } from './strangers.ts';

const secret = (letter) => letter.repeat(32);

describeEachStore('the fifth frozen store', (_, emptyPlace) => {
  test('has its lobby, its order, its screen, its profiles and their ratings', async () => {
    const place = await emptyPlace();
    if (place.url) await restore(place.url, projectPath('packages/server/fixtures/online-5.sql'));
    else copyFileSync(projectPath('packages/server/fixtures/online-5.db'), join(place.folder, 'online.db'));
    const site = await startSite(place);
    const ada = new Caller(site.url, 'f65pxy1zsz8bzh173a2f', secret('l'));
    expect((await lobbyOf(site)).rooms).toMatchObject([{ room: ada.room, locked: true }]);
    const { seats } = await ada.view();
    expect(seats.slice(0, 2)).toMatchObject([{ name: 'Ada' }, { program: true, muted: true }]);
    expect(await ada.as().post('seats', { profile: secret('b') })).toMatchObject({ code: 'removed' });
    expect(await listReports(site.store)).toMatchObject([
      { name: 'Deep Rent', text: 'Resistance is futile' },
    ]);
    expect(await new Caller(site.url, 'yqcejxag833wq7ts5bew', secret('s')).view()).toMatchObject({
      screen: 'yours',
    });
    for (const gone of ['kkkj1xv7vmprdwq5psb6', 'dvp2c9nn6wk1azq8p1ws'])
      expect((await new Caller(site.url, gone).view()).message).toContain('has closed the room');

    const page = { rating: 1658, ratedGames: 1, games: [{ match: true, place: 1, change: 158 }] };
    expect(await pageOf(site, seats[0])).toMatchObject(page);
    await rebuildRatings(site.store);
    expect(await pageOf(site, seats[0])).toMatchObject(page);

    // A browser keeps the same fields, but for the origin.
    const kept = `{"version":1,"profile":"${seats[0].profile}","name":"Ada","key":"${secret('a')}","origin":"${site.url}"}`;
    const folder = join(scratchFolder(), 'profiles');
    mkdirSync(folder);
    writeFileSync(
      join(folder, `${createHash('sha256').update(site.url).digest('hex').slice(0, 32)}.json`),
      kept,
    );
    const { stdout } = await runCli(['profile', site.url], {
      env: { FREEHOLD_DATA_DIR: join(folder, '..') },
    });
    expect(stdout).toMatch(/^Ada +1658/);
  });
});

describeWith('postgres')('the frozen PostgreSQL dump from before the lobby', () => {
  const postgres = usePostgres();

  test('is upgraded by two processes at once, and its games are whole and go on', async () => {
    const url = await newDatabase(postgres);
    await restore(url, projectPath('packages/server/fixtures/online-4.sql'));
    const [one, two] = await Promise.all([startSite({ url }), startSite({ url })]);
    const finished = new Caller(one.url, '2c5v11hm9ecfbq8z3ddj', 'x3q0n78e22nx2my2zchxc9qgs30wmbsx');
    const underWay = new Caller(one.url, 'qdkwq57wyyf9v8cderpx', 'sym4g93bwsx4wzvftyc97hsyd6man5cg');
    expect(await finished.view()).toMatchObject({
      phase: 'over',
      you: 1,
      boardName: 'london',
      rematch: underWay.room,
      listed: false,
    });
    expect((await finished.listen()).text).toContain('Good luck, Ada');
    const watching = await underWay.as().at(two).listen();
    expect(await underWay.send('end')).toMatchObject({ step: 2 });
    await expect.poll(() => watching.events.some(({ id }) => id === '2')).toBe(true);
    expect((await lobbyOf(two)).rooms).toEqual([]);
  });
});
