import { describe, expect, test } from 'vitest';
import { describeWith, openTerminal, runCli, scratchFolder } from '../harness/index.ts';

describeWith('tmux')('the menu on a screen', () => {
  test('leads to the running chart, and to a replay', async () => {
    const menu = await openTerminal([]);
    await menu.waitFor('Quick play');
    await menu.press('C');
    await menu.waitFor('Statechart');
    await menu.press('Right');
    await menu.waitFor(/\b1 ?(\/|of) ?573/);
    await menu.press('q');
    await menu.waitFor('Quick play');
    await menu.press('r');
    await menu.waitFor('A whole classic game');
    await menu.press('Enter');
    expect(await menu.waitFor(/\b0 ?(\/|of) ?573/)).not.toContain('Statechart');
  });
});

describe('the menu in lines', () => {
  test('prints the chart, and replays the latest game with the lines that follow', async () => {
    const env = { FREEHOLD_DATA_DIR: scratchFolder() };
    const played = await runCli(['play', 'examples/simple-strategy.yaml', '--plain'], { env });
    expect(played.stdout).toMatch(/fourth house on Illinois Avenue[^]*house on Marvin Gardens/);
    const { stdout } = await runCli(['--plain'], { env, input: 'chart\nreplay 2\nreplay\nnext\nquit\n' });
    expect(stdout).toMatch(/landing[^]*There is no such game[^]*Freehold replay: simple rules/);
    expect(stdout).toMatch(/Step 1\. Cy: roll\n.*Connecticut Avenue\.\n$/);
  });
});

describe('--players', () => {
  const play = (players) => runCli(['play', '--plain', '--players', players]);

  test('warns of a person named like a computer player, and drops direction marks', async () => {
    expect(await play('\u200fדנה,Expert,bot:steady')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Players: דנה, Expert, steady (computer'),
      stderr: 'freehold: warning: "Expert" is a person. For the computer player, write bot:expert.\n',
    });
  });

  test('refuses a name that draws as nothing', async () => {
    expect(await play('Ada,\u3164')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('invisible'),
    });
  });
});
