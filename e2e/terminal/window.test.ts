import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { describeWith, openTerminal, scratchFolder } from '../harness/index.ts';
import { playInTerminal } from './games.ts';

const rowsOf = (screen: string): string[] => screen.replace(/\n$/, '').split('\n');
const count = (screen: string, text: string): number => screen.split(text).length - 1;

describeWith('tmux')('the window', () => {
  test('each size gets one clean frame, lower than the window, and a small one a strip', async () => {
    const { terminal } = await playInTerminal({ players: ['Ada', 'Bo'] }, { columns: 200, rows: 60 });
    for (const [columns, rows, isRing] of [
      [120, 40, true],
      [80, 24, true],
      [60, 16, false],
      [100, 30, true],
    ] as const) {
      await terminal.resize(columns, rows);
      const screen = await terminal.waitFor((shown) => {
        const lines = rowsOf(shown);
        return lines[0].length === columns && lines[0].endsWith('╮') && lines[rows - 2]?.endsWith('? help');
      });
      expect([count(screen, '? help'), count(screen, 'your move'), rowsOf(screen)[rows - 1]]).toEqual([
        1,
        1,
        '',
      ]);
      expect(screen.includes('Virginia')).toBe(isRing);
    }
    expect(await terminal.property('history_size')).toBe('0');
  });

  test.each([['q'], ['C-c']])('%s leaves the terminal as it was found', async (key) => {
    const { terminal } = await playInTerminal({ players: ['Ada', 'Bo'] });
    expect(await terminal.property('alternate_on')).toBe('1');
    await terminal.press(key);
    expect(await terminal.waitForExit()).toBe(0);
    const modes = await Promise.all(['alternate_on', 'cursor_flag', 'wrap_flag'].map(terminal.property));
    expect(modes).toEqual(['0', '1', '1']);
    await terminal.type('echoed');
    expect(await terminal.waitFor('echoed')).toMatch(/^Saved\. To go on: freehold play/);
  });

  test('an outside player that crashes is named once the screen has gone', async () => {
    const terminal = await openTerminal(['play', '--rules', 'simple', '--players', 'exec:node -e 0,Ada']);
    expect(await terminal.waitForExit()).toBe(1);
    await terminal.waitFor(/freehold: .*node -e 0/);
  });

  test('wide characters and emoji keep every row the same width', async () => {
    const names = ['山田太郎さんの会社', 'Zoë 🎩', '🦊🦊🦊🦊🦊🦊🦊🦊🦊'];
    const players = names.map((name, seat) => ({
      name,
      owns: [
        [1, 11, 21, 31],
        [3, 13, 23, 32],
        [5, 15],
      ][seat],
    }));
    const { terminal } = await playInTerminal({ players, dice: [[1, 2]] }, { columns: 120, rows: 40 });
    for (const [key, sign, footer] of [
      ['Enter', 'may trade', 'enter End turn.*help'],
      ['t', 'cash after', 'tick.*help'],
    ]) {
      await terminal.press(key);
      const rows = rowsOf(await terminal.waitFor(new RegExp(`${sign}[^]*${footer}`)));
      expect(rows.slice(0, 38).filter((row) => stringWidth(row) !== 120)).toEqual([]);
    }
  });

  test('escape codes in a file’s name or in what is typed never reach the terminal', async () => {
    const title = '\x1b]2;stolen\x07';
    const file = join(scratchFolder(), `a${title}.yaml`);
    writeFileSync(file, `players: [${JSON.stringify(`Ada${title}`)}, Bo]`);
    const { terminal } = await playInTerminal({ players: ['Ada', 'Bo'] });
    await terminal.type(':');
    await terminal.type('build \u009b31m\u202e\r');
    expect(await terminal.waitFor('There is no square')).not.toMatch(/[\u009b\u202e]/);

    const menu = await openTerminal([], { cwd: dirname(file) });
    await menu.waitFor('Quick play');
    await menu.type('oa\r');
    await menu.waitFor(/a\\u001b\]2;stolen[^]*control/);
    expect(await menu.property('pane_title')).not.toContain('stolen');
  });

  test.each([
    ['NO_COLOR', { NO_COLOR: '1' }, /\[(\d+;)*(3|4|9|10)\d[;m]/],
    ['16 colours', { FORCE_COLOR: '1' }, /[34]8;[25];/],
    ['no Unicode', { LC_ALL: 'C' }, /[^\0-\x7f]/],
  ])('with %s, it sends nothing that the terminal lacks', async (_, env, lacking) => {
    const { terminal } = await playInTerminal(
      {
        board: 'london',
        players: [
          {
            name: 'Zoë',
            owns: [
              { square: 1, houses: 2 },
              { square: 3, houses: 2 },
            ],
          },
          'Bo',
        ],
      },
      { env },
    );
    const screen = await terminal.screen({ colours: true });
    expect(screen).toContain('your move');
    expect(screen.replaceAll(/\[[34]9m/g, '')).not.toMatch(lacking);
  });
});
