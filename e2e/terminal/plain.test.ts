import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeWith, openTerminal, runCli, scratchFolder, startCli } from '../harness/index.ts';
import { stateIn } from './games.ts';

async function script(position: object, ...lines: string[]) {
  const cwd = scratchFolder({ 'start.json': JSON.stringify(position) });
  const run = await runCli(['play', 'start.json', '--record', 'game.jsonl'], {
    cwd,
    input: lines.join('\r\n'),
  });
  expect(run).toMatchObject({ status: 0, stderr: '' });
  return { stdout: run.stdout, state: stateIn(join(cwd, 'game.jsonl')) };
}

test('a script plays exactly its lines, and the end of input saves', async () => {
  const position = { players: ['Ada', { name: 'Bo', owns: [37, 39] }], dice: [[1, 2]] };
  const { stdout, state } = await script(position, '# a comment', 'Bo: build park', '', 'ROLL', 'buy');
  expect(state).toMatchObject({ step: 3, wait: { to: 'end', seat: 0 } });
  expect(stdout).toMatch(
    /Ada may buy Baltic Avenue for \$60\. Cash: \$1,500\. Choices: buy, decline\.\n[^]*Saved\./,
  );
  expect(stdout).not.toContain('\x1b');
});

test('a game keeps the time that it was given, or has been set since, from one run to the next', async () => {
  const cwd = scratchFolder();
  const run = async (args, input) => {
    const env = { FREEHOLD_DATA_DIR: join(cwd, 'data') };
    return (await runCli(['play', ...args], { cwd, env, input })).stdout;
  };
  const first = ['--players', 'Ada,Bo', '--minutes', '90', '--record', 'game.jsonl'];
  expect(await run(first, 'finish-after soon\nfinish-after 20')).toMatch(
    /Time left: 1 hour 30 minutes\.[^]*from 1 to 600\.\nTime left: 20 minutes\./,
  );
  expect(await run(['game.jsonl'], 'finish-after 0')).toMatch(/Time left: 20 minutes\.[^]*no time limit/);
});

test('cash that is out of scale with the board is warned of, with the flags that mend it', async () => {
  const { stderr } = await runCli(['play', '--board', 'millions', '--set', 'preset=speed'], { input: '' });
  expect(stderr).toMatch(/warning: Players start with only \$2,500.*--set startingCash=15000000/);
});

test('help, board, status, deed, undo and mistakes are answered, and play goes on', async () => {
  const lines = [
    'help',
    'roll',
    'buy',
    'board',
    'status',
    'deed 39',
    'undo',
    'stauts',
    'build 39',
    'quit',
    'buy',
  ];
  const { stdout, state } = await script({ players: ['Ada', 'Bo'], dice: [[1, 2]] }, ...lines);
  for (const answer of [
    'offer PLAYER give ITEMS get ITEMS',
    /^3\. Baltic Avenue \(.*\)\. Owned by Ada\. Here: Ada\.$/m,
    'Ada owns Baltic Avenue',
    'With a hotel: $2,000',
    'Undid Ada: buy Baltic Avenue.',
    'Did you mean status?',
  ])
    expect(stdout).toMatch(answer);
  expect(state.step).toBe(1);
});

test('a mortgaged deed is offered as such and can be lifted, and the result is told once', async () => {
  const players = [{ name: 'Ada', owns: [{ square: 5, mortgaged: true }] }, 'Bo'];
  const { stdout, state } = await script({ players }, 'offer Bo give 5 get $1', 'accept', 'lift', 'resign');
  expect(stdout).toContain('Ada offers Bo Reading Railroad (mortgaged) for $1. Cash');
  expect(stdout).toContain('Choices: lift SQUARE, keep.');
  expect(state.mortgaged[5]).toBe(false);
  expect(stdout.match(/Bo wins/g)).toHaveLength(1);
});

test('a player who cannot pay is not told that they may buy', async () => {
  const position = { rules: 'simple', players: [{ name: 'Ada', cash: 1 }, 'Bo'], dice: [[1, 2]] };
  expect((await script(position, 'roll')).stdout).toMatch(/Ada is \$\d+ short of the .* Choices: decline\./);
});

test('undo takes back a whole press in a game that was left and taken up again', async () => {
  const position = { players: [{ name: 'Ada', cash: 0, owns: [5, 15] }, 'Bo'], dice: [[1, 3]] };
  const cwd = scratchFolder({ 'start.json': JSON.stringify(position) });
  const env = { FREEHOLD_DATA_DIR: cwd };
  await runCli(['play', 'start.json', '--record', 'game.jsonl'], { cwd, env, input: 'roll\nraise' });
  const { stdout } = await runCli(['play', 'game.jsonl'], { cwd, env, input: 'undo' });
  expect(stdout).toMatch(/Undid Ada: mortgage .*, and 1 more\./);
  expect(stateIn(join(cwd, 'game.jsonl')).step).toBe(1);
});

test('the chores are done once they are asked for', async () => {
  const position = {
    players: [{ name: 'Ada', cash: 20, owns: [39] }, 'Bo'],
    dice: [
      [1, 3],
      [1, 2],
    ],
  };
  const lines = ['auto-end on', 'roll', 'raise', 'roll', 'decline', 'bid-up-to 15', 'bid 10', 'pass'];
  const { stdout, state } = await script(position, ...lines);
  expect(stdout).toContain('A way to pay, which raise carries out: mortgage Boardwalk.');
  expect([state.owners[3], state.players[0].cash]).toEqual([0, 9]);
});

test('the end is announced with everyone’s net worth, by agreement or after the last person is out', async () => {
  const agreed = await script({ players: [{ name: 'Ada', cash: 1600 }, 'Bo'] }, 'propose-stop', 'accept');
  expect(agreed.stdout).toContain('1. Ada: net worth $1,600.\n2. Bo: net worth $1,500.');
  const bots = ['Bo', 'Cy'].map((name) => ({ name, bot: 'steady' }));
  const resigned = await script({ players: ['Ada', ...bots], options: { maxRounds: 5 } }, 'resign');
  expect(resigned.state.result?.reason).toBe('round-limit');
});

test('without a terminal, the menu is in lines too', async () => {
  const { status, stdout } = await runCli([], {
    input: 'continue\nopen nothing.yaml\nopen examples/opening.yaml\nbid 7\n',
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/no such game[^]*nothing\.yaml: no such file[^]*Ada bids \$7/);
});

test('a reader that stops early, as head does, is no failure', async () => {
  const { child, printed, ended } = startCli(['play', '--rules', 'movement', '--players', 'bot:steady']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect({ status: await ended, stderr: printed.stderr }).toEqual({ status: 0, stderr: '' });
});

describeWith('tmux')('--plain at a keyboard', () => {
  test('the prompt names its player, Enter and Tab work, and Ctrl-C saves', async () => {
    const cwd = scratchFolder({ 'start.yaml': 'players: [Ada, Bo]\ndice: [[1, 2]]' });
    const terminal = await openTerminal(['play', 'start.yaml', '--plain'], { cwd });
    await terminal.waitFor('Ada>');
    await terminal.press('Enter');
    await terminal.waitFor('Choices: buy');
    await terminal.type('dec');
    await terminal.waitFor('Ada> dec');
    await terminal.press('Tab');
    await terminal.waitFor('Ada> decline');
    await terminal.press('Enter');
    await terminal.waitFor('Bo>');
    await terminal.press('C-c');
    await terminal.waitFor('Saved.');
    expect(await terminal.waitForExit()).toBe(0);
  });
});
