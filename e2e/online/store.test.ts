import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { ROOMS_PATH } from '@freehold/protocol';
import { openStore } from '@freehold/server';
import Database from 'libsql';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeWith, openTerminal, scratchFolder, usePostgres } from '../harness/index.ts';
import { call } from './caller.ts';
import { openLobby } from './party.ts';
import { serverWith, startSite } from './site.ts';

const opening = ({ url }) => call(url + ROOMS_PATH, { name: 'Ada' });
const health = async ({ url }) => (await call(`${url}/api/health`)).status;
const row = (game) => ({ game, sequence: 1, step: null, at: 0, body: '[]' });

/** Uses a SQLite file as another program would, and gives how many rows it holds. */
function fromOutside(file, statement = '') {
  const database = new Database(file);
  database.exec(statement);
  const { count } = database.prepare('select count(*) as count from events').get();
  database.close();
  return count;
}

async function expectLocalPlayOnly(server, why) {
  expect((await fetch(`${server.url}/new`)).status).toBe(200);
  expect(await opening(server)).toMatchObject({ status: 503, message: expect.stringContaining(why) });
  await expect.poll(() => server.printed.stdout).toContain(`Online play is off: ${why}`);
}

describe('a SQLite store', () => {
  test('loses no room to a visit to /api, a second server, an outside reader and kill -9', async () => {
    const env = { FREEHOLD_DATA_DIR: scratchFolder() };
    const server = await serverWith(env);
    const hosts = [await openLobby(server)];
    await fetch(`${server.url}/api`);
    // Only a connection with no statement alive closes at once, and so tidies up after what it takes to be the last.
    const reader = new Database(join(env.FREEHOLD_DATA_DIR, 'online.db'));
    reader.exec('select count(*) from events');
    reader.close();
    hosts.push(await openLobby(server), await openLobby(server));
    const second = await serverWith(env);
    await server.stop('SIGKILL');
    const next = await serverWith(env);
    expect(await Promise.all(hosts.map(async (ada) => (await ada.at(next).view()).you))).toEqual([0, 0, 0]);
    await expectLocalPlayOnly(second, 'another Freehold server is using online.db');
  });

  test('is done without where its library has no binary', async () => {
    // This makes libsql look for a binary where there is none.
    await expectLocalPlayOnly(await serverWith({ LIBSQL_JS_DEV: '1' }), 'SQLite does not load');
  });

  test('is unhealthy for as long as it can be read but not written', async () => {
    const folder = scratchFolder();
    const [site, file] = [await startSite({ folder }), join(folder, 'online.db')];
    fromOutside(
      file,
      "create trigger no_space before insert on events begin select raise(fail, 'full'); end",
    );
    expect([(await opening(site)).status, await health(site)]).toEqual([503, 503]);
    fromOutside(file, 'drop trigger no_space');
    expect([await health(site), fromOutside(file)]).toEqual([200, 0]);
  });

  test("is not made of another program's file", async () => {
    const folder = scratchFolder();
    const file = join(folder, 'online.db');
    fromOutside(file, 'create table events (title text)');
    const before = readFileSync(file);
    await expect(openStore({ folder })).rejects.toThrow("'events' is another program's");
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});

describeWith('tmux')('a server whose window is closed', () => {
  test('leaves one whole file to back up', async () => {
    const file = join(scratchFolder(), 'online.db');
    const terminal = await openTerminal(['serve', '--port', '0'], {
      env: { FREEHOLD_DATA_DIR: join(file, '..') },
    });
    const [url] = /http:\S+/.exec(await terminal.waitFor('Ctrl+C'));
    await openLobby({ url });
    await terminal.close();
    await expect.poll(() => statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
    expect(fromOutside(join(scratchFolder({ 'copy.db': readFileSync(file) }), 'copy.db'))).toBe(1);
  });
});

describeWith('postgres', 'openssl')('a PostgreSQL store', () => {
  const postgres = usePostgres({ tls: true });
  const inSchema = (name) => ({ url: `${postgres.url}?options=-csearch_path%3D${name}` });

  async function query(text) {
    const client = new pg.Client(postgres.url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  async function storeAt(place) {
    const store = await openStore(place, () => {});
    onTestFinished(() => store.close());
    return store;
  }

  test("refuses another program's table of events, and touches nothing", async () => {
    await query('create schema diary; create table diary.events (title text)');
    await expect(openStore(inSchema('diary'))).rejects.toThrow("'events' is another program's");
    await query("insert into diary.events values ('Dentist')");
    expect(await query("select tablename from pg_tables where schemaname = 'diary'")).toEqual([
      { tablename: 'events' },
    ]);
  });

  test('shares a database with others, each in its own schema', async () => {
    await query('create schema one; create schema two');
    const [one, two] = [await storeAt(inSchema('one')), await storeAt(inSchema('two'))];
    await one.append(row('a'));
    expect([await one.read('a', 0), await two.read('a', 0)]).toEqual([[row('a')], []]);
  });

  test('takes sslmode as psql does', async () => {
    await storeAt({ url: `${postgres.url}?sslmode=require&application_name=encrypted` });
    const used =
      "select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = 'encrypted'";
    expect(await query(used)).toEqual([{ ssl: true }]);
    await expect(openStore({ url: `${postgres.url}?sslmode=verify-full` })).rejects.toThrow('self-signed');
  });

  test('replaces a connection that has died in silence', async () => {
    const sockets = [];
    const relay = createServer((near) => {
      sockets.push(near.on('error', () => {}));
      const far = connect(new URL(postgres.url).port, '127.0.0.1').on('error', () => {});
      near
        .on('close', () => far.destroy())
        .pipe(far)
        .pipe(near);
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const store = await storeAt({ url: postgres.url.replace(/:\d+/, `:${relay.address().port}`) });
    onTestFinished(() => [relay.close(), vi.useRealTimers(), sockets.map((socket) => socket.destroy())]);

    const swallowed = Promise.race(sockets.map((socket) => once(socket.unpipe().resume(), 'data')));
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const lost = store.append(row('lost'));
    await swallowed;
    vi.advanceTimersByTime(10_000).useRealTimers();
    await expect(lost).rejects.toThrow('timeout');
    expect(await store.append(row('kept'))).toBe(true);
  });
});
