import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { describeWith, openTerminal, runCli, scratchFolder, startCli } from './harness/index.ts';

const PATIENCE = { timeout: 30_000 };

async function simulate(words, options) {
  const { status, stdout } = await runCli(['simulate', '--json', ...words], options);
  return { status, ...JSON.parse(stdout) };
}

/** Seats a Node program, whose `answer` is the body of a function of each line that it reads. */
function outsider(answer) {
  const cwd = scratchFolder({
    'player.cjs': `const fs = require('fs');
      fs.appendFileSync('started', process.pid + '\\n');
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => { ${answer} });`,
  });
  const words = ['--players', 'exec:node player.cjs,thrifty', '--seed', '1', '--threads', '1'];
  return { cwd, words, lines: (file) => readFileSync(join(cwd, file), 'utf8').trim().split('\n') };
}

describe('freehold simulate', () => {
  test('gives the same result on any number of threads', async () => {
    const words = ['--games', '40', '--seed', '7', '--players', 'dealer,bot:steady,thrifty'];
    const [one, three] = await Promise.all(
      ['1', '3'].map((threads) => simulate([...words, '--threads', threads])),
    );
    expect({ ...three, seconds: 0 }).toEqual({ ...one, seconds: 0 });
    expect(one).toMatchObject({ status: 0, games: 40, interrupted: false });
    expect(one.players.map(({ name }) => name)).toEqual(['dealer', 'steady', 'thrifty']);
    expect(one.players.reduce((sum, { winRate }) => sum + winRate, 0)).toBeCloseTo(1);
  });

  test('plays on from a file, and writes records that verify', async () => {
    const cwd = scratchFolder({
      'lead.yaml': `players:
  - { name: Ada, cash: 10 }
  - { name: Bo, owns: [{ square: 6, hotel: true }, { square: 8, hotel: true }, { square: 9, hotel: true }] }
dice: [[1, 2]]
moves: ['Ada: roll']`,
    });
    const { players } = await simulate(['lead.yaml', '--games', '3', '--seed', '1', '--records', 'out'], {
      cwd,
    });
    expect(players).toMatchObject([
      { name: 'Ada', wins: 0 },
      { name: 'Bo', bot: 'steady', wins: 3 },
    ]);
    const records = readdirSync(join(cwd, 'out'));
    expect(records).toEqual(['game-1.jsonl', 'game-2.jsonl', 'game-3.jsonl']);
    expect(await runCli(['verify', ...records], { cwd: join(cwd, 'out') })).toMatchObject({ status: 0 });
    expect((await simulate(['out/game-1.jsonl', '--games', '1'], { cwd })).error.code).toBe('game-over');
    expect((await simulate(['lead.yaml', '--games', '1', '--players', 'steady'], { cwd })).status).toBe(2);
  });

  test('prints what it has so far on Ctrl-C', async () => {
    const cwd = scratchFolder();
    const words = ['simulate', '--games', '9000000', '--threads', '1', '--records', '.', '--json'];
    const { child, printed, ended } = startCli(words, { cwd });
    await vi.waitUntil(() => readdirSync(cwd).length > 2, PATIENCE);
    child.kill('SIGINT');
    expect(await ended).toBe(0);
    expect(JSON.parse(printed.stdout)).toMatchObject({ games: readdirSync(cwd).length, interrupted: true });
  });

  test.each([[[]], [['--games', '0']], [['--games', '1', '--players', 'steady,Ada']]])(
    'calls %j wrong usage',
    async (words) => expect(await simulate(words)).toMatchObject({ status: 2, error: { code: 'usage' } }),
  );
});

describe('an outside player', () => {
  test('is started once, and is told the board and options in the first line of each game', async () => {
    const { cwd, words, lines } = outsider(
      `fs.appendFileSync('read', line + '\\n'); console.log('roll\\r');`,
    );
    const rules = ['--rules', 'movement', '--set', 'maxRounds=3'];
    expect(await simulate([...words, ...rules, '--games', '2'], { cwd })).toMatchObject({
      status: 0,
      games: 2,
    });
    const read = lines('read').map((line) => JSON.parse(line));
    const firsts = read.filter((line, at) => line.game !== read[at - 1]?.game);
    expect(lines('started')).toHaveLength(1);
    expect(read.filter((line) => line.board)).toEqual(firsts);
    expect(firsts).toMatchObject(
      [1, 2].map((game) => ({ game, options: { maxRounds: 3 }, legal: expect.any(Array) })),
    );
  });

  test('may have a comma in quotes in its command', async () => {
    const { cwd, lines } = outsider(`fs.writeFileSync('given', process.argv[2]); console.log('roll');`);
    const words = [
      '--players',
      'exec:node player.cjs "a,b",steady',
      '--rules',
      'movement',
      '--set',
      'maxRounds=1',
    ];
    expect((await simulate([...words, '--games', '1'], { cwd })).players).toHaveLength(2);
    expect(lines('given')).toEqual(['a,b']);
  });

  test.each([
    ['a refused command', `console.log('bankrupt')`, /wrote "bankrupt", which was refused/],
    ['nonsense', `console.log('dance')`, /wrote "dance", which is no command/],
    ["another player's move", `console.log('thrifty: resign')`, /for another player/],
    ['an endless line', `process.stdout.write('x'.repeat(50000))`, /line of over/],
    ['a crash', 'process.exit(3)', /exited with status 3/],
    ['silence', 'setInterval(() => {}, 1000)', /silent for 10 seconds/],
  ])('ends the run by %s, and is named', async (_, answer, cause) => {
    const { cwd, words } = outsider(answer);
    const { status, error } = await simulate([...words, '--games', '2'], { cwd });
    expect(status).toBe(1);
    expect(error.message).toContain('"node player.cjs"');
    expect(error.message).toMatch(cause);
  });

  test('does not hold up Ctrl-C, and does not outlive it', async () => {
    const { cwd, words } = outsider(`fs.writeFileSync('asked', ''); setInterval(() => {}, 1000);`);
    const { child, printed, ended } = startCli(['simulate', ...words, '--games', '2', '--json'], { cwd });
    await vi.waitUntil(() => existsSync(join(cwd, 'asked')), PATIENCE);
    child.kill('SIGINT');
    // The program shares standard error, so this waits for it too.
    expect(await ended).toBe(0);
    expect(JSON.parse(printed.stdout)).toMatchObject({ games: 0, interrupted: true });
  });
});

describeWith('python3')('the Python example', () => {
  test('plays whole games', async () => {
    const words = ['--games', '2', '--seed', '1', '--players', 'exec:python3 examples/player.py,dealer'];
    expect(await simulate([...words, '--set', 'maxRounds=80'])).toMatchObject({ status: 0, games: 2 });
  });

  test('answers a bus, and a card that offers a choice', async () => {
    const board = join(scratchFolder(), 'choices.board.yaml');
    writeFileSync(
      board,
      'extends: london\ndecks: { chest: [{ effect: pay-or-draw, amount: 10, deck: chance }] }',
    );
    const words = ['--games', '2', '--seed', '1', '--players', 'exec:python3 examples/player.py,dealer'];
    const rules = ['--board', board, '--set', 'speedDie=true', '--set', 'maxRounds=80'];
    expect(await simulate([...words, ...rules])).toMatchObject({ status: 0, games: 2 });
  });
});

describeWith('tmux')('freehold simulate in a terminal', () => {
  test('shows its progress, and then its results', async () => {
    const terminal = await openTerminal(['simulate', '--games', '9000000', '--threads', '1'], { rows: 50 });
    await terminal.waitFor(/[1-9][\d,]* of 9,000,000 .* left/);
    await terminal.press('C-c');
    await terminal.waitFor('ended with one player left');
    expect(await terminal.screen()).toMatch(/Stopped early[^]*steady 4[^]*going first is worth/);
  });
});
