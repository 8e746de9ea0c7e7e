import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from '@freehold/formats';
import { describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { projectPath, runCli, startServer } from '../harness/index.ts';
import { typeIn, useInstallation } from './installation.ts';

const installed = useInstallation();
const example = (file) => join(installed.cwd, 'node_modules/freehold/examples', file);

async function jsonFrom(...words) {
  const { status, stdout, stderr } = await runCli([...words, '--json'], installed);
  expect(status, stdout + stderr).toBe(0);
  return JSON.parse(stdout);
}

describe('the installed program', () => {
  test('is on the path', async () => {
    expect(await typeIn(installed.cwd, 'npm exec --no -- freehold --version')).toBe(`${manifest.version}\n`);
  });

  test('plays a game and records it', async () => {
    const words = 'play --plain --rules movement --players Ada --seed 1 --record game.jsonl'.split(' ');
    expect(await runCli(words, { ...installed, input: 'roll\nroll\n' })).toMatchObject({ status: 0 });
    expect(await jsonFrom('show', 'game.jsonl')).toMatchObject({ rules: 'movement', step: 2 });
  });

  test('serves the web app', async () => {
    const server = await startServer(installed);
    onTestFinished(() => server.stop());
    const page = await (await fetch(server.url)).text();
    const [script] = /_app\/immutable\/entry\/app[\w.-]+\.js/.exec(page);
    expect((await fetch(`${server.url}/${script}`)).status).toBe(200);
  });

  test('opens a room, and starts a game there', async () => {
    const server = await startServer(installed);
    onTestFinished(() => server.stop());
    const words = ['host', server.url, '--name', 'Ada', '--plain'];
    const { status, stdout } = await runCli(words, {
      ...installed,
      input: 'add-seat steady\npace instant\nstart\n',
    });
    expect([status, stdout]).toEqual([0, expect.stringContaining('Players: Ada, Bo (computer, steady).')]);
  });

  test('simulates on threads', async () => {
    const summary = await jsonFrom(...'simulate --games 400 --threads 2 --players steady,steady'.split(' '));
    expect(summary.players[0].wins + summary.players[1].wins).toBe(400);
  });

  test.each(EXAMPLES.filter(({ kind }) => kind !== 'board'))('opens the example $file', async ({ file }) => {
    expect((await jsonFrom('show', example(file))).players).not.toEqual([]);
  });
});

describe('the installed library', () => {
  const readsAndPlays = `
    import { BOTS, playGame } from 'freehold/bots';
    import { foldRecord, luckOf, play, verifyRecord } from 'freehold/engine';
    import { formatRecord, parseCommand, parseRecord, readGame } from 'freehold/formats';

    /** @type {<Value>(parsed: import('freehold/formats').Parsed<Value>) => Value} */
    const valueOf = (parsed) => {
      if (!parsed.ok) throw new Error(parsed.problem.message);
      return parsed.value;
    };
    const { record } = valueOf(await readGame('{ rules: simple, players: [Ada, Bo] }', 'a.yaml', { seed: 1 }));
    const state = foldRecord(record);
    const rolled = play(state, valueOf(parseCommand('roll', state)), luckOf(record));
    const text = formatRecord(playGame(record.header.position, [BOTS.steady, BOTS.steady], { seed: 1 }));
    console.log(rolled.ok && rolled.state.step, verifyRecord(valueOf(parseRecord(text)).record));

    // @ts-expect-error: if the types were lost, this would be allowed.
    void (() => play(state, { type: 'dance', seat: 0 }, luckOf(record)));
  `;

  function writePrograms() {
    writeFileSync(join(installed.cwd, 'reads-and-plays.js'), readsAndPlays);
    copyFileSync(example('own-player.js'), join(installed.cwd, 'own-player.js'));
  }

  test('reads a position, plays it and writes a record that verifies', async () => {
    writePrograms();
    expect(await typeIn(installed.cwd, 'node reads-and-plays.js')).toBe('1 null\n');
  });

  test("runs the example of one's own computer player", async () => {
    writePrograms();
    expect(await typeIn(installed.cwd, 'node own-player.js')).toMatch(/^Eager won \d+ of 100 games/);
  });

  test('has types that need nothing else installed', async () => {
    writePrograms();
    const tsc = `node "${projectPath('node_modules/typescript/bin/tsc')}"`;
    const flags = '--noEmit --strict --checkJs --module nodenext';
    expect(await typeIn(installed.cwd, `${tsc} ${flags} reads-and-plays.js own-player.js`)).toBe('');
  });

  test("runs the manual's actor in the user's own XState, with typed events", async () => {
    const [, program] = /```js\n([^]*?)```/.exec(readFileSync(projectPath('docs/study.md'), 'utf8'));
    const wrong =
      "// @ts-expect-error: a bid needs an amount.\nvoid (() => game.send({ type: 'bid', seat: 0 }));";
    writeFileSync(join(installed.cwd, 'actor.js'), program + wrong);
    expect(await typeIn(installed.cwd, 'node actor.js')).toMatch(/^[A-Z].+\nfalse 1\n$/s);
    const tsc = `node "${projectPath('node_modules/typescript/bin/tsc')}"`;
    expect(await typeIn(installed.cwd, `${tsc} --noEmit --strict --checkJs --module nodenext actor.js`)).toBe(
      '',
    );
  });

  test("runs the manual's review of a game, with its types", async () => {
    const [, program] = /```js\n([^]*?)```/.exec(readFileSync(projectPath('docs/review.md'), 'utf8'));
    const wrong = '// @ts-expect-error: a record is not a state.\nvoid (() => winningChances(record));';
    writeFileSync(join(installed.cwd, 'reviews.js'), program + wrong);
    expect(await typeIn(installed.cwd, 'node reviews.js')).toMatch(
      /^\[ 0\.\d+, 0\.\d+ \]\nAda \d+\nBo \d+\n/,
    );
    const tsc = `node "${projectPath('node_modules/typescript/bin/tsc')}"`;
    const flags = '--noEmit --strict --checkJs --module nodenext';
    expect(await typeIn(installed.cwd, `${tsc} ${flags} reviews.js`)).toBe('');
  });

  test('keeps its doc comments', () => {
    const types = readFileSync(join(installed.cwd, 'node_modules/freehold/dist/library/bots.d.ts'), 'utf8');
    expect(types).toMatch(/\*\/\ndeclare function playGame/);
  });
});
