import { copyFileSync, appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldRecord } from '@freehold/engine';
import { formatRecord, readGame } from '@freehold/formats';
import { PUZZLES } from '@freehold/learning/exercises';
import { describe, expect, test } from 'vitest';
import { describeWith, openTerminal, projectPath, runCli, scratchFolder } from '../harness/index.ts';
import { RUINED } from '../review/games.ts';

const OFFER = PUZZLES.find(
  ({ theme, answers }) => theme === 'offer' && /reject/.test(answers[0].commands[0]),
);

function player(files = {}) {
  const cwd = scratchFolder(files);
  const options = { cwd, env: { FREEHOLD_DATA_DIR: cwd } };
  return {
    cwd,
    options,
    run: async (words, input = '') => (await runCli(words, { ...options, input })).stdout,
  };
}

describe('learning on the command line', () => {
  test("rules tells a topic in a game's own figures, and refuses one that there is not", async () => {
    const { stdout } = await runCli([
      'rules',
      'Free',
      'Parking',
      '--board',
      'london',
      '--set',
      'potSeed=500',
    ]);
    expect(stdout.replace(/\s+/g, ' ')).toMatch(
      /The bank starts it with £500.*House rules: Seeded pot: £500/,
    );
    expect(await runCli(['rules', 'auctoins'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean auctions?'),
    });
  });

  test("each listed puzzle's position file takes its best answer and its tempting one", async () => {
    const listed = JSON.parse((await runCli(['puzzle', '--list', '--json'])).stdout);
    expect(listed).toHaveLength(PUZZLES.length);
    for (const { id, player: name, position, best, tempting } of listed) {
      const after = (moves) =>
        readGame(JSON.stringify({ ...position, moves: [...(position.moves ?? []), ...moves] }), '', {
          seed: 1,
        });
      const { players, wait } = foldRecord((await after([])).value.record);
      expect([id, players[wait.seat].name, (await after(best)).ok, (await after(tempting)).ok]).toEqual([
        id,
        name,
        true,
        true,
      ]);
    }
  });

  test('a lesson leads to the next, a puzzle is marked, and both are in the progress', async () => {
    const { run } = player();
    expect(await run(['learn', '1'], 'rules\nroll\nbuy\nend\nnext\n')).toMatch(
      /A turn[^]*Well done[^]*A whole group, and houses/,
    );
    expect(await run(['puzzle', OFFER.id], 'accept\nagain\nreject\n')).toMatch(
      /There was better[^]*\nRight\.\n/,
    );
    expect(await run(['progress'])).toMatch(/Solved 0 of 1 at the first try\nLessons +1 /);
  });

  test('a lost game is counted with its marks, and its errors come back as puzzles', async () => {
    const { run } = player({ 'game.jsonl': formatRecord(RUINED.record) });
    await run(['play', 'game.jsonl'], 'hint\n');
    expect(await run(['play', 'game.jsonl'], 'mistakes\nbankrupt\n')).toMatch(/Kept \d puzzle/);
    expect(await run(['--plain'], 'saved\n')).toContain('Lost. Hints.');
    expect(await run(['progress'])).toMatch(/Review your last game[^]*Lost to Steady .* Set position/);
    await run(['review', 'game.jsonl']);
    expect(await run(['progress'])).toMatch(/Offers made and answered +[\d.]+ points a game[^]*Accuracy \d+/);
    expect(await run(['puzzle', 'mistakes'], 'roll\n')).toMatch(
      /Would you offer Bo St. James Place for nothing\?[^]*\nRight\.\n/,
    );
  });

  test('the frozen progress opens whole, and a line that was cut short spoils no other', async () => {
    const { cwd, run } = player();
    const file = join(cwd, 'progress.jsonl');
    copyFileSync(projectPath('e2e', 'learn', 'frozen', 'progress-1.jsonl'), file);
    appendFileSync(file, '\n{"type":"less');
    const before = readFileSync(file, 'utf8');
    await run(['learn', 'trade-worth'], 'reject\n');
    expect(await run(['progress'])).toMatch(
      /^Games +1 .*\nAccuracy +\d+ .*\nPuzzle rating +\d+\? .*\nLessons +2 /,
    );
    expect(readFileSync(file, 'utf8').startsWith(before)).toBe(true);
  });
});

describeWith('tmux')('learning in a terminal', () => {
  test('the menu leads through the first lesson, with its rule a key away, to a game with a tip', async () => {
    const terminal = await openTerminal([], player().options);
    const after = async (key, shown) => (await terminal.press(key), terminal.waitFor(shown));
    await terminal.waitFor('Quick play');
    await after('l', 'Start here');
    await after('Enter', 'You are Ada, with the hat');
    await after('Escape', (screen) => !screen.includes('with the hat'));
    await after('r', 'Buy for $200');
    await after('g', /How to play.*\n.*Buying/);
    await after('g', 'H hint');
    await after('b', 'End turn');
    await after('e', /Well done[^]*% You buy it/);
    await after('p', 'The aim is to buy deeds');
    await after('q', /Lesson 2[^]*Buy, and collect rent +Done/);
  });
});
