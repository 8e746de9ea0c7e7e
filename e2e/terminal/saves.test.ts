import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import {
  describeWith,
  openTerminal,
  projectPath,
  runCli,
  scratchFolder,
  startCli,
} from '../harness/index.ts';
import { playInTerminal, stateIn } from './games.ts';

const TWO_PEOPLE = {
  players: ['Ada', 'Bo'],
  dice: [
    [1, 2],
    [2, 3],
  ],
};

/** A record of one step, in a folder of its own. */
async function savedGame() {
  const cwd = scratchFolder({ 'start.json': JSON.stringify(TWO_PEOPLE) });
  await runCli(['play', 'start.json', '--record', 'game.jsonl'], { cwd, input: 'roll\n' });
  return { cwd, record: join(cwd, 'game.jsonl') };
}

describeWith('tmux')('saves under a terminal', () => {
  test.each(['SIGKILL', 'SIGHUP'] as const)(
    'after %s, the menu continues at the same step',
    async (signal) => {
      const { terminal, folder, record } = await playInTerminal(TWO_PEOPLE);
      await terminal.press('Enter', 'b');
      await terminal.waitFor('End turn');
      // The lock names its process, which is the one that this test started.
      process.kill(parseInt(readdirSync(`${record}.lock`)[0]), signal);
      await terminal.waitForExit();
      expect(existsSync(`${record}.lock`)).toBe(signal === 'SIGKILL');

      const menu = await openTerminal([], { env: { FREEHOLD_DATA_DIR: folder } });
      await menu.waitFor(/▸ +c +Continue +Round 1 · Ada to move/);
      await menu.press('Enter');
      await menu.waitFor('Ada buys Baltic');
      await menu.press('e');
      await menu.waitFor('Bo: your move');
      expect(stateIn(record).step).toBe(3);
    },
  );

  test.runIf(existsSync('/dev/full'))(
    'a full disk is shown beside the decision, and play goes on',
    async () => {
      const terminal = await openTerminal(['play', '--rules', 'simple', '--record', '/dev/full']);
      await terminal.waitFor('Not saved: no space left');
      await terminal.press('Enter');
      await terminal.waitFor('Ada rolls');
    },
  );

  test('the menu sets up a game with a preset, a name and a starting square', async () => {
    const folder = scratchFolder();
    const menu = await openTerminal([], { env: { FREEHOLD_DATA_DIR: folder } });
    const latest = () =>
      stateIn(
        join(
          folder,
          'games',
          readdirSync(join(folder, 'games')).find((name) => name.endsWith('.jsonl')) ?? '',
        ),
      );
    await menu.waitFor('Quick play');
    await menu.type('njjljjjjjlsq');
    await menu.waitFor('1 saved');
    expect(latest()).toMatchObject({
      board: { name: 'london' },
      rules: { freeParkingPot: true, auctions: false },
    });

    await menu.type('sdyq');
    await menu.waitFor('Every game is saved');
    await menu.type('njhjjjj\r\rZoë\rjjj\rillinois\rqs');
    await menu.waitFor('Zoë: your move');
    expect(latest().rules.name).toBe('movement');
    expect(latest().players[0]).toMatchObject({ name: 'Zoë', at: 24 });
  });
});

test('two processes cannot write one record', async () => {
  const { cwd } = await savedGame();
  const first = startCli(['play', 'game.jsonl'], { cwd });
  await vi.waitFor(() => expect(first.printed.stdout).toContain('Choices'), 60_000);
  const second = await runCli(['play', 'game.jsonl'], { cwd, input: 'buy\n' });
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(`process ${first.child.pid}`) });
  first.child.stdin.end();
  expect(await first.ended).toBe(0);
  expect(readdirSync(cwd).sort()).toEqual(['game.jsonl', 'start.json']);
});

test('--record never overwrites, though it may name the record that is resumed', async () => {
  const { cwd, record } = await savedGame();
  const before = readFileSync(record, 'utf8');
  const refused = await runCli(['play', '--record', 'game.jsonl'], { cwd });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('never overwrites') });
  await runCli(['play', 'game.jsonl', '--record', 'copy.jsonl'], { cwd, input: 'buy\n' });
  expect([readFileSync(record, 'utf8'), stateIn(join(cwd, 'copy.jsonl')).step]).toEqual([before, 2]);
  await runCli(['play', 'game.jsonl', '--record', './game.jsonl'], { cwd, input: 'buy\n' });
  expect(stateIn(record).step).toBe(2);
});

test('a torn last line is dropped with a warning, and a damaged record is left alone', async () => {
  const { cwd, record } = await savedGame();
  appendFileSync(record, '{"step":2,"pla');
  const mended = await runCli(['play', 'game.jsonl'], { cwd, input: 'buy\n' });
  expect([mended.stderr, stateIn(record).step]).toEqual([expect.stringContaining('cut off'), 2]);

  appendFileSync(record, 'nonsense\n');
  const damaged = readFileSync(record, 'utf8');
  expect(await runCli(['play', 'game.jsonl'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('game.jsonl:4:'),
  });
  expect(readFileSync(record, 'utf8')).toBe(damaged);
});

test('an example is copied before it is played, and --continue finds the latest game', async () => {
  const example = projectPath('examples', 'classic-game.jsonl');
  const [before, folder] = [readFileSync(example, 'utf8'), scratchFolder()];
  const env = { FREEHOLD_DATA_DIR: folder };
  expect((await runCli(['play', example], { env })).stderr).toContain('playing a copy');
  expect([readFileSync(example, 'utf8'), readdirSync(join(folder, 'games')).length]).toEqual([before, 1]);

  await runCli(['play', projectPath('examples', 'opening.yaml')], { env, input: 'bid 7\n' });
  expect((await runCli(['play', '--continue'], { env })).stdout).toContain('Ada bids $7');
});

test.runIf(existsSync('/dev/full'))('a full disk is reported, and play goes on', async () => {
  const cwd = scratchFolder({ 'start.json': JSON.stringify(TWO_PEOPLE) });
  const { status, stdout, stderr } = await runCli(['play', 'start.json', '--record', '/dev/full'], {
    cwd,
    input: 'roll\nbuy\n',
  });
  expect(stdout).toMatch(/Not saved: no space left on device[^]*Ada buys Baltic Avenue/);
  expect([status, stderr]).toEqual([1, expect.stringContaining('lacks the latest steps')]);
});
