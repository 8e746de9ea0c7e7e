import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyRecord } from '@freehold/engine';
import { formatRoomLink } from '@freehold/protocol';
import { EXACT_SETTINGS } from '@freehold/table';
import { findMatch, RoomClient } from '@freehold/table/remote';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  describeWith,
  openTerminal,
  runCli,
  scratchFolder,
  startCli,
  usePostgres,
  useServer,
} from '../harness/index.ts';
import { Caller, PATIENTLY } from './caller.ts';
import { openLobby } from './party.ts';
import { serverWith } from './site.ts';
import { lobbyOf, newProfile, pageOf } from './strangers.ts';

const server = useServer();
const hears = ({ printed }, text) => expect.poll(() => printed.stdout + printed.stderr).toContain(text);

describeWith('postgres', 'tmux')('three strangers on two processes', () => {
  const postgres = usePostgres();

  test('meet by quick match and finish a game, and are rated once though a process is killed as it ends', async () => {
    const [one, two] = await Promise.all([1, 2].map(() => serverWith({ DATABASE_URL: postgres.url })));
    const env = { FREEHOLD_DATA_DIR: scratchFolder() };
    await runCli(['profile', two.url, '--name', 'Cy'], { env });
    const terminal = await openTerminal(['match', two.url, '--seats', '3'], { env });
    await terminal.waitFor('Looking for 2 more players');
    const people = [await newProfile(one, 'Ada'), await newProfile(two, 'Bo')];
    const links = [];
    for (const [place, { key }] of people.entries())
      links.push(await findMatch([one, two][place].url, { profile: key }, { players: 3 }));
    const [ada, bo] = links.map(({ origin, room, token }) => new Caller(origin, room, token));
    const clients = links.map((link) => new RoomClient(link, { settings: EXACT_SETTINGS }));
    onTestFinished(() => clients.forEach((client) => client.close()));
    const { room } = await clients[1].until(({ table }) => table);
    expect(room.seats.map(({ name }) => name)).toEqual(['Cy', 'Ada', 'Bo']);

    await terminal.waitFor('Round 1');
    await terminal.type(':');
    await terminal.waitFor('Cy: command');
    await terminal.type('resign');
    await terminal.press('Enter');
    await clients[0].until(({ table }) => table?.view().state.players[0].bankrupt);

    // The last step's transaction is held at the ratings, and its process is killed there.
    const holder = new pg.Client(postgres.url);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query("begin; update freehold_turns set taken = 1 where name = 'ratings'");
    const last = [
      { type: 'resign', seat: 1 },
      { id: 'last', step: (await bo.state()).step },
    ];
    const lost = ada.send(...last).catch(() => 'lost');
    await vi.waitUntil(
      async () => (await holder.query('select 1 from pg_locks where not granted')).rowCount,
      PATIENTLY,
    );
    await one.stop('SIGKILL');
    await holder.query('rollback');
    expect(await lost).toBe('lost');
    for (let tries = 0; tries < 2; tries++)
      expect(await ada.at(two).send(...last)).toMatchObject({ status: 200 });

    await terminal.waitFor(/Your rating is now 1\d{3} \(−\d+\)/);
    const again = await serverWith({ DATABASE_URL: postgres.url });
    const pages = await Promise.all(room.seats.map((seat) => pageOf(again, seat)));
    expect(pages.map(({ ratedGames, games }) => [ratedGames, games.length, games[0].place])).toEqual([
      [1, 1, 3],
      [1, 1, 2],
      [1, 1, 1],
    ]);
    for (const { rating, games } of pages) expect(rating).toBe(1500 + games[0].change);
    expect([
      pages[2].rating > pages[1].rating,
      pages[0].rating < 1500,
      verifyRecord(await bo.record()),
    ]).toEqual([true, true, null]);
  });
});

describeWith('tmux')('the lobby in a terminal', () => {
  test('shows a room as it is opened, and leads to a seat in it', async () => {
    const terminal = await openTerminal(['lobby', server.url]);
    await terminal.waitFor('Nobody is waiting');
    const ada = await openLobby(server, { name: 'Ada\u200b [2J', listed: true, clock: 60 });
    await terminal.waitFor('1 seat open');
    await terminal.press('End', 'Up');
    await terminal.waitFor('a decision');
    await terminal.press('Enter');
    await terminal.waitFor('What is your name?');
    await terminal.type('Bo');
    await terminal.press('Enter');
    await expect.poll(async () => (await ada.view()).seats[1].name).toBe('Bo');
    expect((await runCli(['lobby', server.url])).stdout).toContain(formatRoomLink(ada.as()));
  });
});

describe('freehold join --player', () => {
  test('has a program play a whole game, shown as a program', async () => {
    const ada = await openLobby(server, { listed: true, options: { maxRounds: 3 } });
    const program = runCli([
      'join',
      formatRoomLink(ada.as()),
      '--player',
      `exec:node ${playerScript(ANY_MOVE)}`,
    ]);
    await expect
      .poll(async () => (await ada.view()).seats[1])
      .toMatchObject({ name: 'Program', program: true });
    expect((await lobbyOf(server)).rooms.find(({ room }) => room === ada.room).seats[1].program).toBe(true);
    await ada.act('start');
    await ada.act('stand-in', { seat: 0 });
    const { status, stdout } = await program;
    expect([status, (await ada.view()).phase]).toEqual([0, 'over']);
    expect(stdout).toMatch(/Program rolls[^]*net worth/);
    expect((await ada.view()).seats[1].stoodIn).toBe(false);
  });

  test('takes no seat for a program that cannot answer', async () => {
    const ada = await openLobby(server);
    const { status } = await runCli([
      'join',
      formatRoomLink(ada.as()),
      '--player',
      `exec:node ${playerScript("'dance'")}`,
    ]);
    expect([status, (await ada.listen()).text.includes('took a seat')]).toEqual([1, false]);
  });

  test('hands the seat to a stand-in if the program fails, and says why', async () => {
    const ada = await openLobby(server);
    const program = startCli([
      'join',
      formatRoomLink(ada.as()),
      '--player',
      `exec:node ${playerScript("game === 1 ? 'roll' : 'dance'")}`,
    ]);
    await hears(program, 'program');
    await ada.act('start');
    await ada.act('stand-in', { seat: 0 });
    expect([await program.ended, (await ada.view()).seats[1].stoodIn]).toEqual([1, true]);
    expect(program.printed.stderr).toContain('wrote "dance", which is no command');
    await ada.act('return');
  });
});

const ANY_MOVE =
  "['roll', 'buy', 'end', 'decline', 'pass', 'reject'].find((move) => legal.includes(move)) ?? legal[0]";

function playerScript(answer) {
  const code = `require('readline').createInterface(process.stdin).on('line', (line) => {
    const { legal, game } = JSON.parse(line);
    console.log(${answer});
  });`;
  return `${scratchFolder({ 'player.cjs': code })}/player.cjs`;
}

test("a profile's file that is damaged is named, and not written over", async () => {
  const env = { FREEHOLD_DATA_DIR: scratchFolder() };
  await runCli(['profile', server.url, '--name', 'Ada'], { env });
  const folder = join(env.FREEHOLD_DATA_DIR, 'profiles');
  const file = join(folder, readdirSync(folder)[0]);
  appendFileSync(file, '// mine');
  expect((await runCli(['profile', server.url, '--name', 'Bo'], { env })).stderr).toContain(
    `${file}: this profile cannot be read`,
  );
  expect(readFileSync(file, 'utf8')).toContain('"name":"Ada"');
});

test('freehold profile moves a profile, and asks before it replaces or deletes one', async () => {
  const [old, next] = [1, 2].map(() => ({ env: { FREEHOLD_DATA_DIR: scratchFolder() } }));
  const profile = (device, ...words) => runCli(['profile', ...words], device);
  await Promise.all([profile(old, server.url, '--name', 'Ada'), profile(next, server.url, '--name', 'Bo')]);
  const link = (await profile(old, server.url, '--move')).stdout;
  expect((await profile(next, link)).stderr).toMatch(/holds the profile Bo.*add --yes/);
  expect((await profile(next, link, '--yes')).stdout).toMatch(/^Ada +1500/);
  const [gone, asked] = await Promise.all([profile(old, server.url), profile(next, server.url, '--delete')]);
  expect([gone.stderr, asked.stderr]).toEqual([
    expect.stringContaining('you have no profile'),
    expect.stringContaining('add --yes'),
  ]);
  expect((await profile(next, server.url, '--delete', '--yes')).stdout).toBe('Deleted the profile Ada.\n');
});
