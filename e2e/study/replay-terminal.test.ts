import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldRecord, verifyRecord } from '@freehold/engine';
import { formatRecord } from '@freehold/formats';
import { formatMoney } from '@freehold/narration';
import { openReplay } from '@freehold/replay';
import { describe, expect, test } from 'vitest';
import { describeWith, openTerminal, projectPath, runCli, scratchFolder } from '../harness/index.ts';
import { MENDED_TOUR, recordIn, TOUR, TOUR_STATES, WHOLE_GAME, WHOLE_GAME_FILE } from './games.ts';

const whole = openReplay(WHOLE_GAME);
const atStep = (step, of = whole.lastStep) => new RegExp(`\\b${step}/${of}\\b`);
const fileOf = (record) => join(scratchFolder({ 'game.jsonl': formatRecord(record) }), 'game.jsonl');

function savedIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
  return files.map((name) => recordIn(join(folder, name)));
}

describeWith('tmux')('the replay in a terminal', () => {
  test('plays a game out, seeks about in it, searches it and inspects a step', async () => {
    const words = ['replay', WHOLE_GAME_FILE, '--at', String(whole.lastStep - 100)];
    const terminal = await openTerminal(words, { columns: 120, rows: 46 });
    await terminal.waitFor('Verified');
    await terminal.press('>', '>', 'Space');
    await terminal.waitFor(atStep(whole.lastStep));

    for (const [keys, step] of [
      [['Left'], whole.lastStep - 1],
      [['Home'], 0],
      [['Down'], whole.turnStarts[1]],
      [['NPage'], whole.roundStarts[1]],
      [[']'], whole.marks[0].step],
      [['g', '2', '2', '2', 'Enter'], 222],
    ]) {
      await terminal.press(...keys);
      const state = foldRecord(WHOLE_GAME, step);
      const purses = state.players
        .filter(({ bankrupt }) => !bankrupt)
        .map(({ cash }) => `${formatMoney(state, cash)} `);
      await terminal.waitFor(
        (screen) => atStep(step).test(screen) && purses.every((purse) => screen.includes(purse)),
      );
    }

    await terminal.type('/goes bankrupt\r');
    await terminal.waitFor('3 lines');
    await terminal.press('n', 'i');
    await terminal.waitFor(`Step ${whole.marks.find(({ kind }) => kind === 'bankruptcy').step}`);
    await terminal.waitFor(/status (playing|in jail) → bankrupt/);
    await terminal.press('q');
    expect(await terminal.waitForExit()).toBe(0);
  });

  test('lights the state that the engine is in, at every kind of wait', async () => {
    const terminal = await openTerminal(['replay', fileOf(TOUR)]);
    await terminal.waitFor(atStep(0, TOUR.entries.length));
    await terminal.press('C');
    for (const [step, state] of TOUR_STATES.entries()) {
      await terminal.waitFor(
        (screen) => atStep(step, TOUR.entries.length).test(screen) && screen.includes(`▶${state}◀`),
      );
      await terminal.press('Right');
    }
    await terminal.waitFor('debt (bankrupt) → failing → out → ▶over◀');
  });

  test('forks into a game with the same dice, which has the chart and a replay of its own', async () => {
    const [file, data] = [fileOf(TOUR), scratchFolder()];
    const terminal = await openTerminal(['replay', file], { env: { FREEHOLD_DATA_DIR: data } });
    await terminal.waitFor(atStep(0, TOUR.entries.length));
    await terminal.press('f');
    await terminal.waitFor('Play on from step 0');
    await terminal.press('Enter');
    await terminal.waitFor('Roll');
    await terminal.press('C', 'r');
    await terminal.waitFor('▶purchase◀');
    await terminal.waitFor(/Legal: (buy decline|decline buy)/);
    await terminal.press('V');
    await terminal.waitFor(atStep(1, 1));
    await terminal.press('C-c');
    await terminal.waitForExit();

    const [forked] = savedIn(data);
    expect(forked.entries).toEqual([{ note: 'seat-changed', seat: 1, bot: 'steady' }, TOUR.entries[0]]);
    expect(readFileSync(file, 'utf8')).toBe(formatRecord(TOUR));
  });

  test('is opened from the menu, for a file and for a saved game', async () => {
    const env = { FREEHOLD_DATA_DIR: scratchFolder() };
    await runCli(['replay', fileOf(TOUR), '--at', '2'], { input: 'fork', env });
    const terminal = await openTerminal([], { env });
    await terminal.waitFor('1 saved');
    await terminal.press('s', 'r');
    await terminal.waitFor(atStep(0, 2));
    await terminal.press('q', 'o');
    await terminal.type(fileOf(TOUR));
    await terminal.press('C-r');
    await terminal.waitFor(atStep(0, TOUR.entries.length));
  });

  test('shows where a record differs from the rules, and goes there', async () => {
    const terminal = await openTerminal(['replay', fileOf(MENDED_TOUR)]);
    await terminal.waitFor('! differs at step 7');
    await terminal.press('!');
    await terminal.waitFor('recorded: Bo pays $3');
    await terminal.press('Enter');
    await terminal.waitFor(atStep(7, TOUR.entries.length));
  });
});

describe('the replay in lines', () => {
  const stepsIn = (text) => [...text.matchAll(/^Step (\d+)\. /gm)].map(([, step]) => Number(step));

  test('with no input, tells the game from a step to its end, and where it differs from the rules', async () => {
    const { status, stdout } = await runCli(['replay', fileOf(MENDED_TOUR), '--at', '12']);
    expect([status, stepsIn(stdout)]).toEqual([0, [12, 13, 14]]);
    expect(stdout).toMatch(/Bo wins[^]*Step 7, "Bo: keep", differs/);
  });

  test('moves as it is told, and explains what it cannot do', async () => {
    const input = [
      '',
      ' NEXT turn',
      'b',
      '13',
      'back mark',
      'end',
      'next',
      '99',
      'next year',
      'dance',
      'fork',
      'quit',
      'start',
    ].join('\r\n');
    const { status, stdout } = await runCli(['replay', fileOf(TOUR), '--plain'], { input });
    expect([status, stepsIn(stdout)]).toEqual([0, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 9, 13, 6, 14]]);
    expect(stdout).toMatch(
      /the last step[^]*from step 0 to step 14[^]*"year"[^]*no command "dance"[^]*game is over here/,
    );
  });

  test('searches, inspects, reads the chart and forks', async () => {
    const data = scratchFolder();
    const input = 'find electric\nkind trade\ninspect\nchart\nfork bo fresh\n';
    const { stdout } = await runCli(['replay', fileOf(TOUR), '--at', '1'], {
      input,
      env: { FREEHOLD_DATA_DIR: data },
    });
    expect(stdout).toMatch(/^5: Ada offers Bo Electric Company/m);
    expect(stdout).toContain('Ada: square: from Go to Baltic Avenue');
    expect(stdout).toContain('went: roll -> rolling -> moving -> landing -> purchase.');
    const [forked] = savedIn(data);
    expect(foldRecord(forked).players.map(({ bot }) => bot)).toEqual(['steady', null]);
    expect([verifyRecord(forked), forked.header.luck.script.dice]).toEqual([null, [[1, 2]]]);
  });

  test('prints what the manual shows', async () => {
    const manual = readFileSync(projectPath('docs', 'study.md'), 'utf8');
    const [, command, shown] = /```console\n\$ freehold (.*)\n([^`]*)```/.exec(manual);
    expect((await runCli(command.split(' '))).stdout).toBe(shown);
  });

  test('refuses a step that the game does not have, and a file that is no game', async () => {
    const past = await runCli(['replay', fileOf(TOUR), '--at', '15']);
    const missing = await runCli(['replay', 'nowhere.jsonl']);
    expect([past.status, missing.status]).toEqual([2, 1]);
    expect(past.stderr).toContain('from 0 to 14');
  });
});
