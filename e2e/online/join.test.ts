import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatRoomLink, parseRoomLink } from '@freehold/protocol';
import { describe, expect, test } from 'vitest';
import { describeWith, openTerminal, runCli, scratchFolder, startCli, useServer } from '../harness/index.ts';
import { Caller } from './caller.ts';
import { finish, openLobby, startGame } from './party.ts';

const server = useServer();
const hears = ({ printed }, text) => expect.poll(() => printed.stdout + printed.stderr).toContain(text);

describe('freehold join --plain', () => {
  test('plays a script, a line at each of its decisions, while another watches to the end', async () => {
    const flags = ['--rules', 'movement', '--set', 'maxRounds=2', '--name', 'Ada'];
    const ada = startCli(['host', server.url, ...flags]);
    await hears(ada, 'Type start');
    const [link] = /http\S+/.exec(ada.printed.stdout);
    const script = 'roll\n'.repeat(6);
    const others = [
      runCli(['join', link], { input: `ada\nBo\n${script}` }),
      runCli(['join', link, '--watch']),
    ];
    await hears(ada, 'Bo took a seat.');
    ada.child.stdin.end(`say hello\nstart\n${script}`);
    const [bo, spectator] = await Promise.all(others);
    expect([await ada.ended, bo.status, spectator.status]).toEqual([0, 0, 0]);
    expect(bo.stdout).toContain('Ada says: hello');
    expect(bo.stdout.match(/Type your name/g)).toHaveLength(2);
    expect(spectator.stdout).toContain('Players: Ada, Bo.');
    expect((await new Caller(server.url, parseRoomLink(link).room).view()).phase).toBe('over');
  });

  test('goes back to its seat, which only this user can read, and keeps it when another name is given', async () => {
    const env = { FREEHOLD_DATA_DIR: scratchFolder() };
    const link = formatRoomLink((await openLobby(server, { seats: [null, null] })).as());
    await hears(startCli(['join', link, '--name', 'Bo', '--piece', 'Owl'], { env }), '2 Bo (you)');
    await hears(startCli(['join', link, '--name', 'Cy'], { env }), '3 Cy (you)');
    await hears(startCli(['join', link], { env }), '2 Bo (you)');
    await hears(startCli(['join', link, '--name', 'cy'], { env }), '3 Cy (you)');
    const folder = join(env.FREEHOLD_DATA_DIR, 'seats');
    expect(readdirSync(folder)).toHaveLength(1);
    if (process.platform !== 'win32') expect(statSync(folder).mode & 0o077).toBe(0);
  });

  test.each([
    ['alone', ({ token }) => ({ token })],
    ['behind another', ({ token }) => ({ token: 'replaced', others: [token] })],
  ])("finds its seat by a rematch's own link, with a token that was kept %s", async (_, tokensOf) => {
    const [ada, bo] = await startGame(server);
    await finish([ada, bo]);
    const { room } = await ada.act('rematch');
    const env = { FREEHOLD_DATA_DIR: scratchFolder() };
    const name = createHash('sha256').update(formatRoomLink(bo.as())).digest('hex').slice(0, 32);
    mkdirSync(join(env.FREEHOLD_DATA_DIR, 'seats'));
    writeFileSync(
      join(env.FREEHOLD_DATA_DIR, 'seats', `${name}.json`),
      JSON.stringify({ version: 1, origin: bo.origin, room: bo.room, ...tokensOf(bo) }),
    );
    const guest = startCli(['join', formatRoomLink({ origin: server.url, room })], { env });
    await hears(guest, 'Seats:');
    expect(guest.printed.stdout).toContain('2 Bo (you)');
  });

  test('says what is wrong with a link, a room or a seat', async () => {
    const [ada] = await startGame(server);
    const outcomes = await Promise.all([
      runCli(['join', 'nonsense']),
      runCli(['join', `${server.url}/room/abc`]),
      runCli(['join', formatRoomLink(ada.as()), '--name', 'Cy']),
    ]);
    expect(outcomes).toMatchObject([
      { status: 2, stderr: expect.stringContaining("not a room's link") },
      { status: 1, stderr: expect.stringContaining('no such room') },
      { status: 1, stderr: expect.stringContaining('already started') },
    ]);
  });
});

describeWith('tmux')('freehold join in a real terminal', () => {
  test('tells someone who comes back to a finished game of its rematch', async () => {
    const [ada, bo] = await startGame(server);
    await finish([ada, bo]);
    await ada.act('rematch');
    await (await openTerminal(['join', formatRoomLink(bo)])).waitFor('A rematch is waiting. Press n');
  });

  test('hosts a lobby with DEV=true set, removes one seat at two presses, chats, steps away and comes back, and downloads the game', async () => {
    const ada = await openLobby(server, { speed: 'slow', seats: [null, null] });
    const cwd = scratchFolder();
    const terminal = await openTerminal(['join', formatRoomLink(ada)], { cwd, env: { DEV: 'true' } });
    const typeIn = async (key, title, text) => {
      await terminal.press(key);
      await terminal.waitFor(title);
      await terminal.type(text);
      await terminal.press('Enter');
    };
    await terminal.waitFor('The game needs 2 players');
    await ada.invite('Cy');
    await (await ada.invite('Bo')).listen();
    await terminal.waitFor('Bo took a seat');
    await terminal.press('Down', 'Down', 'd', 'd');
    await terminal.waitFor("removed Cy's seat");
    await terminal.press('Up', 'Up');
    await terminal.waitFor('Everyone is here');
    await terminal.press('Enter');
    await terminal.waitFor('Round 1');
    await typeIn('T', '─ Chat ─', 'good luck');
    await terminal.waitFor((screen) => screen.includes('Ada: good luck') && !screen.includes('─ Chat ─'));
    await typeIn('/', 'seat-link', 'stand-in');
    await terminal.waitFor((screen) => screen.includes('I am back') && !screen.includes('esc cancel'));
    await terminal.press('!');
    await terminal.waitFor((screen) => !screen.includes('I am back'));
    await typeIn('/', 'seat-link', 'download game.jsonl');
    await terminal.waitFor('Saved as game.jsonl.');
    await terminal.press('C-c');
    await terminal.waitFor(`To come back: freehold join`);
    expect((await runCli(['verify', 'game.jsonl'], { cwd })).stdout).toContain('the seed is still secret');
  });
});
