import { readFileSync } from 'node:fs';
import { parseRecord } from '@freehold/formats';
import { translatedCodes } from '@freehold/languages';
import { debtView } from '@freehold/views';
import { describe, expect, test } from 'vitest';
import { describeWith, openTerminal, runCli, scratchFolder } from '../harness/index.ts';
import { playInTerminal } from '../terminal/games.ts';
import { factTypesOf, MOMENTS, shortGame, wordsOf } from './words.ts';

const KEYS = { roll: 'r', purchase: 'd', bid: 'p', offer: 'n', transfer: 'k', end: 'e' };
const EXAMPLE = 'examples/last-roll.yaml';
const [german, french] = [wordsOf('de'), wordsOf('fr')];

describeWith('tmux')('the terminal app in other languages', () => {
  test.each(translatedCodes())(
    'in %s, a whole game and its review at 80 by 24 have no English',
    async (code) => {
      const words = wordsOf(code);
      const env = { LC_ALL: `${code.replace('-', '_')}.UTF-8` };
      const { terminal, saved, record } = await playInTerminal(
        shortGame(words),
        { env },
        `? ${words.of('help')}`,
      );
      const screens = [await terminal.screen()];
      await terminal.press('t', '1', '5', '0', '0');
      screens.push(await terminal.waitFor(words.of('Ready: s sends it.')));
      await terminal.press('s');

      for (let step = 0; ;) {
        const state = await saved((now) => now.step > step && (now.result || now.wait?.seat === 0));
        if (state.result) break;
        screens.push(await terminal.screen());
        const isDebt = state.wait.to === 'debt';
        await terminal.press(
          ...(isDebt ? [debtView(state).suggestion ? 'p' : 'B', 'y'] : [KEYS[state.wait.to]]),
        );
        // A plan is several steps, and the debt is open until the last.
        step = isDebt
          ? (await saved((now) => now.step > state.step && now.wait?.to !== 'debt')).step - 1
          : state.step;
      }
      screens.push(await terminal.waitFor(words.of('Standings')));
      await terminal.press('v');
      const isReviewed = (screen) =>
        screen.startsWith(`╭─ ${words.of('Review')}`) && !screen.split('\n')[0].includes('%');
      screens.push(await terminal.waitFor(isReviewed));
      await terminal.resize(80, 150);
      screens.push(await terminal.waitFor(words.of('Luck and decisions')));

      // A dialog's edge can cover half a word, and a graph's lines are drawn in the players' letters.
      const cutShort = /\p{L}+[.-]?(?=[╭│╰])|(?<=[╮│╯])\p{L}+/gu;
      const graphLines = /(?<!\p{L})[abc]+(?!\p{L})/giu;
      const shown = screens.join('\n').replace(cutShort, '').replace(graphLines, '');
      expect(words.foreignIn(shown)).toEqual([]);
      expect(words.cutIn(shown)).toEqual([]);
      expect(factTypesOf(parseRecord(readFileSync(record)).value.record)).toEqual(
        expect.arrayContaining(MOMENTS),
      );
    },
  );

  test.each([
    [{ LC_ALL: '', LC_MESSAGES: 'fr_CA.UTF-8', LANG: 'de_DE.UTF-8' }, [], french.of('Quick play')],
    [{ LC_ALL: 'C.UTF-8', LANG: 'de_DE.UTF-8' }, [], 'Quick play'],
    [{ LC_ALL: 'fr_FR.UTF-8' }, ['--lang', 'de'], german.of('Quick play')],
  ])('with %j and the words %j, the menu says %j', async (env, words, label) => {
    expect(await (await openTerminal(words, { env })).waitFor(label)).toContain(label);
  });

  test.each(['de', 'fr'])(
    'in %s, the menus, the help and a long refusal are whole at 80 by 24',
    async (code) => {
      const words = wordsOf(code);
      const terminal = await openTerminal(['--lang', code]);
      const screens = [await terminal.waitFor(words.of('Quick play'))];
      const visit = async (key, title) => {
        await terminal.press(key);
        screens.push(await terminal.waitFor(words.of(title)));
        await terminal.press('Escape');
        await terminal.waitFor(words.of('Classic, against three computer players'));
      };
      await visit('l', 'What to try next');
      await visit('r', 'Examples');
      await visit('?', 'Search:');
      expect(words.cutIn(screens.join('\n'))).toEqual([]);

      const players = [{ name: 'Ada', owns: ['Mediterranean Avenue'] }, 'Bo'];
      const game = await playInTerminal(
        { players, turn: 'Ada' },
        { env: { LC_ALL: `${code}.UTF-8` } },
        words.of('help'),
      );
      await game.terminal.press('m');
      const before = await game.terminal.waitFor('Mediterranean Avenue');
      await game.terminal.press('b');
      const refused = await game.terminal.waitFor((screen) => !screen.trimEnd().endsWith(words.of('help')));
      expect([before, refused].flatMap(words.cutIn)).toEqual([]);
    },
  );

  test('a message of several rows is read whole over a dialog that fills a small window', async () => {
    const players = [{ name: 'Ada', owns: [1, 5, 6, 11, 12, 15, 16, 21, 25, 26, 28, 31, 35, 37] }, 'Bo'];
    const window = { columns: 50, rows: 20, env: { LC_ALL: 'de_DE.UTF-8' } };
    const { terminal } = await playInTerminal({ players, turn: 'Ada' }, window, german.of('help'));
    await terminal.press('m');
    await terminal.waitFor('Mediterranean Avenue');
    await terminal.press('b');
    const screen = await terminal.waitFor((shown) => !shown.trimEnd().endsWith(german.of('help')));
    expect(screen.trimEnd().split('\n').slice(-2).join('\n')).not.toMatch(/[│╰]/);
  });

  test('the setting opens the menu again in its language, and outlasts the locale', async () => {
    const env = { FREEHOLD_DATA_DIR: scratchFolder(), LC_ALL: 'fr_FR.UTF-8' };
    const terminal = await openTerminal([], { env });
    await terminal.waitFor(french.of('Quick play'));
    await terminal.press('L');
    await terminal.waitFor('Deutsch');
    await terminal.press('Down', 'Enter');
    await terminal.waitFor(german.of('Quick play'));
    await terminal.press('q');
    expect(await terminal.waitForExit()).toBe(0);

    const again = await openTerminal(['play'], { env });
    await again.waitFor(german.of('Germany'));
    expect((await runCli(['rules', 'jail'], { env })).stdout).toContain('Go To Jail');
  });
});

describe('what scripts read', () => {
  const env = { LC_ALL: 'de_DE.UTF-8' };

  test.each([[['show', EXAMPLE]], [['play', '--seed', '1', '--plain']], [['review', EXAMPLE]]])(
    '%j is English whatever the locale, and German with --lang',
    async (words) => {
      const [usual, local, asked] = await Promise.all([
        runCli(words, { input: '' }),
        runCli(words, { env, input: '' }),
        runCli([...words, '--lang', 'de'], { input: '' }),
      ]);
      const [told, toldLocally] = [usual, local].map(({ stdout }) => stdout.replace(/\S+\.jsonl/, ''));
      expect(toldLocally).toBe(told);
      expect(asked.stdout).toMatch(/Runde|Gewinn/);
    },
  );

  test('JSON is the same with --lang', async () => {
    const words = ['review', EXAMPLE, '--json'];
    const [usual, asked] = await Promise.all([runCli(words), runCli([...words, '--lang', 'fr'])]);
    expect([asked.status, asked.stdout]).toEqual([0, usual.stdout]);
  });

  test('the notation keeps its own marks in any language', async () => {
    const play = (sum) =>
      runCli(['play', '--seed', '1', '--players', 'Ada,Bo', '--plain', '--lang', 'de'], {
        input: `Ada: offer Bo give $${sum}\n`,
      });
    expect((await play('1,500')).stdout).toMatch(/Ada bietet.*1\.500\s€/);
    expect((await play('1.500')).stdout).not.toMatch(/Ada bietet/);
  });

  test('an unknown language is refused, with the list', async () => {
    expect(await runCli(['rules', '--lang', 'tlh'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Use en, de, es, fr, pt-BR.'),
    });
  });
});
