import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { projectPath, runCli, scratchFolder, startCli } from './harness/index.ts';

const POSITION = 'seed: 1\nplayers: [Ada, Bo]\ndice: [[1, 2]]\nmoves:\n  - Ada: roll\n  - Ada: buy\n';
const GAME = projectPath('examples', 'classic-game.jsonl');
const RECORD = readFileSync(GAME, 'utf8');
const ONLINE = readFileSync(projectPath('packages/formats/fixtures/frozen/online.jsonl'), 'utf8');

/** A way to run the program in a folder that holds some files. */
function among(files) {
  const cwd = scratchFolder(files);
  return {
    cwd,
    run: (...words) => runCli(words, { cwd }),
    read: (file) => readFileSync(join(cwd, file), 'utf8'),
  };
}

describe('show', () => {
  test('prints a position after any of its steps, whatever its name', async () => {
    const { run } = among({ 'my game.TXT': POSITION });
    const shown = await run('show', 'my game.TXT');
    expect(shown).toEqual({
      status: 0,
      stdout: expect.stringContaining('Ada owns Baltic Avenue'),
      stderr: '',
    });
    const { stdout } = await run('show', 'my game.TXT', '--at', '1', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ step: 1, waiting: { for: 'Ada', to: 'purchase', square: 3 } });
  });

  test('names the file, line and cause of a fault, and nothing else', async () => {
    const { run } = among({ 'a.yaml': POSITION.replace('dice', 'dise') });
    const stderr = 'freehold: a.yaml:3: The key "dise" is unknown. Did you mean dice?\n';
    expect(await run('show', 'a.yaml')).toEqual({ status: 1, stdout: '', stderr });
  });

  test.each([
    [['refused.yaml'], 1, { code: 'refused-move', line: 7, move: 3 }],
    [['unread.yaml'], 1, { code: 'unknown-name', line: 7 }],
    [['on-board.yaml'], 1, { code: 'unknown-name', file: 'town.yaml', line: 2 }],
    [['newer.jsonl'], 1, { code: 'newer-version', line: 1 }],
    [['missing.yaml'], 1, { code: 'unreadable-file' }],
    [['.'], 1, { code: 'unreadable-file' }],
    [['good.yaml', '--at', '3'], 2, { code: 'usage' }],
    [[], 2, { code: 'usage' }],
  ])('%j --json fails with %i and one JSON value', async (words, status, error) => {
    const { run } = among({
      'good.yaml': POSITION,
      'refused.yaml': `${POSITION}  - Ada: roll`,
      'unread.yaml': `${POSITION}  - Ada: fly`,
      'on-board.yaml': `board: town.yaml\n${POSITION}`,
      'town.yaml': 'name: Town\nextends: oslo',
      'newer.jsonl': RECORD.replace('"version":1', '"version":3'),
    });
    const result = await run('show', ...words, '--json');
    expect(result).toMatchObject({ status, stderr: '' });
    const file = status === 1 ? words[0] : undefined;
    expect(JSON.parse(result.stdout)).toEqual({ error: { message: expect.any(String), file, ...error } });
  });

  test('warns of a torn last line beside the JSON, not in it', async () => {
    const { run } = among({ 'torn.jsonl': RECORD.split('\n', 4).join('\n').slice(0, -9) });
    const { status, stdout, stderr } = await run('show', 'torn.jsonl', '--json');
    expect([status, JSON.parse(stdout).step]).toEqual([0, 2]);
    expect(stderr).toContain('torn.jsonl:4: warning');
  });

  test('ends quietly when its reader has seen enough', async () => {
    const { child, printed, ended } = startCli(['show', GAME]);
    child.stdout.destroy();
    expect([await ended, printed.stderr]).toEqual([0, '']);
  });
});

describe('convert', () => {
  test.each(['game.yaml', 'GAME.JSON'])(
    'turns a record into %s and back into the same steps',
    async (out) => {
      const { run, read } = among({});
      expect((await run('convert', GAME, out)).status).toBe(0);
      expect((await run('convert', out, 'back.jsonl')).status).toBe(0);
      expect(read('back.jsonl').split('\n').slice(1)).toEqual(RECORD.split('\n').slice(1));
    },
  );

  test('replaces a file only with --force, and leaves nothing behind when it fails', async () => {
    const { cwd, run, read } = among({ 'a.yaml': POSITION, 'b.jsonl': 'mine' });
    expect(await run('convert', 'a.yaml', 'b.jsonl')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(read('b.jsonl')).toBe('mine');
    expect((await run('convert', 'a.yaml', 'b.pdf')).status).toBe(2);
    expect((await run('convert', 'a.yaml', 'nowhere/b.jsonl')).status).toBe(1);
    expect((await run('convert', 'a.yaml', 'b.jsonl', '--force')).status).toBe(0);
    expect(read('b.jsonl')).toContain('"command":"buy"');
    expect(readdirSync(cwd).toSorted()).toEqual(['a.yaml', 'b.jsonl']);
  });
});

describe('verify', () => {
  test('goes on past a record that breaks the rules, and names its line', async () => {
    const { run } = among({
      'cheap.jsonl': RECORD.replace('"amount":140,"for":"purchase"', '"amount":1,"for":"purchase"'),
    });
    const { status, stdout, stderr } = await run('verify', 'cheap.jsonl', GAME);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^freehold: cheap.jsonl:3: Step 2, "Bo: buy", differs/);
    expect(stdout).toMatch(/classic-game.jsonl: ok, [\d,]+ steps\n1 of 2 files verified/);
  });

  test("holds an online game's revealed seed to its hash", async () => {
    const { run } = among({
      'fair.jsonl': ONLINE,
      'unfinished.jsonl': ONLINE.replace(/.*seed-revealed.*\n/, ''),
      'swapped.jsonl': ONLINE.replace('"seed":"5f', '"seed":"00'),
    });
    const { status, stdout, stderr } = await run('verify', 'fair.jsonl', 'unfinished.jsonl', 'swapped.jsonl');
    expect(status).toBe(1);
    expect(stdout).toMatch(/fair.jsonl: ok.*matches its hash\nunfinished.jsonl: ok.*still secret/);
    expect(stderr).toContain('swapped.jsonl:1: The revealed seed is not');
  });
});
