import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useLanguage } from '@freehold/i18n';
import { compileLanguage, readEnglish } from '@freehold/languages';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';

/** Every letter becomes a Cyrillic one, so that any Latin word on a screen went round the catalogue. */
const disguised = (text) =>
  text.replace(/\{\d+, plural, one \{|\} other \{|\{\w+\}|([a-z])/gi, (syntax, letter) =>
    letter ? String.fromCharCode(0x410 + (letter.charCodeAt(0) % 32)) : syntax,
  );
const catalogue = readEnglish();
const items = new Map([...catalogue].map(([key, { english }]) => [key, { text: disguised(english) }]));
useLanguage(compileLanguage('ru', { head: '', items }, catalogue));

const folder = mkdtempSync(join(tmpdir(), 'freehold-'));
vi.stubEnv('FREEHOLD_DATA_DIR', folder);
const root = process.cwd();
// The page that opens a file lists the working folder.
beforeAll(() => process.chdir(folder));
afterAll(() => (process.chdir(root), rmSync(folder, { recursive: true })));

// Modules keep words in constants, so they are loaded once the language is chosen.
const { BOARDS, COMMAND_TYPES, foldRecord, WAIT_NAMES } = await import('@freehold/engine');
const { given, holding } = await import('@freehold/engine/testing');
const { EXACT_SETTINGS, openLocalTable, think } = await import('@freehold/table');
const { screenFor } = await import('./router.tsx');
const { GameScreen } = await import('./table/game/game-screen.tsx');
const { TABLE_KEYWORDS } = await import('./table/keywords/table-keywords.ts');
const { mountScreen } = await import('./kit/screen/testing/mount.tsx');

/** Real places keep their names in any language. */
const inCyrillic = (square) =>
  /street|railroad/.test(square.kind) ? { ...square, name: disguised(square.name) } : square;
const board = { ...BOARDS.london, squares: BOARDS.london.squares.map(inCyrillic) };

const ESCAPE = '\x1b\x1b';
const PATIENCE = { timeout: 60_000, interval: 1 };
const SIZES = [
  { width: 80, height: 23 },
  { width: 150, height: 50 },
];

/** Presses keys, and gives the Latin words of all the frames on the way, other than those allowed. */
async function wordsShown(screen, keys, allowed = '') {
  const known = new Set(allowed.split(/\W+/));
  const words = new Set();
  for (const size of SIZES) {
    const { press, text, app } = await mountScreen(await screen(), size);
    const frames = [text()];
    for (const key of keys) {
      await press(key);
      await vi.waitFor(
        () => expect(text(), `after ${JSON.stringify(key)}`).not.toBe(frames.at(-1)),
        PATIENCE,
      );
      frames.push(text());
    }
    app.unmount();
    for (const word of frames.join('\n').match(/[a-z]{2,}/gi) ?? []) if (!known.has(word)) words.add(word);
  }
  return [...words];
}

const atTable =
  ({ record }) =>
  () => {
    const table = openLocalTable(record, { think, settings: EXACT_SETTINGS });
    table.pause();
    onTestFinished(() => table.close());
    return <GameScreen table={table} />;
  };

const players = [
  { name: 'Ада', cash: 300, owns: holding([1, 3, 5]), jailCards: ['chance'] },
  { name: 'Бо', owns: [{ square: 39, level: 0, mortgaged: true }] },
  { name: 'Сай' },
  { name: 'Ди', bot: 'steady' },
];
const start = given({ board, players, dice: [[2, 4]] });
const nothing = { cash: 0, squares: [], cards: 0 };
const give = { ...nothing, cash: 10 };
const offered = start.after({ type: 'offer', seat: 0, to: 1, give, get: { ...nothing, squares: [39] } });
const lapped = players.with(0, { ...players[0], lapped: true });
const choosing = { id: 'or', text: 'Плати {amount}.', effect: 'pay-or-draw', amount: 10, deck: 'chest' };
const WAITS = {
  route: given({
    board,
    players: lapped,
    options: { speedDie: true },
    dice: [[3, 4]],
    speedDice: ['bus'],
  }).after('roll'),
  choice: given({
    board: { ...board, decks: { ...board.decks, chance: [choosing] } },
    players: players.slice(1),
    dice: [[3, 4]],
  }).after('roll'),
  roll: start,
  purchase: start.after('roll'),
  end: start.after('roll', 'buy'),
  bid: start.after('roll', 'decline', 'bid 5'),
  debt: given({ board, players: players.with(0, { ...players[0], cash: 100 }), dice: [[1, 3]] }).after(
    'roll',
  ),
  offer: offered,
  transfer: offered.after('accept'),
  vote: start.after('propose-stop'),
};
const finished = given({ board, players: players.slice(0, 2), dice: [[2, 4]] }).after(
  'roll',
  'buy',
  'resign',
);

test('the home screen and its pages are all in the language', async () => {
  const keys = ['?', ESCAPE, 'c', 's', 'q', 'o', '#', '#', ESCAPE];

  expect(await wordsShown(() => screenFor({ screen: 'home' }), keys)).toEqual([]);
});

test('the lessons, the puzzles and the progress are listed in the language', async () => {
  const commands = 'freehold learn buying puzzle daily play players bot novice';
  expect(await wordsShown(() => screenFor({ screen: 'learn' }), ['\x1b[F', 'p', ESCAPE], commands)).toEqual(
    [],
  );
});

test('the set-up is all in the language', async () => {
  const keys = [...'j'.repeat(9), '\r', ...'jjj', ESCAPE, ...'j'.repeat(24), '?'];
  expect(await wordsShown(() => screenFor({ screen: 'setup' }), keys, 'Ada Bo Cy Di')).toEqual([]);
});

test.each(WAIT_NAMES)('the table is all in the language at the wait %s', async (wait) => {
  expect(foldRecord(WAITS[wait].record).wait.to).toBe(wait);
  expect(await wordsShown(atTable(WAITS[wait]), ['?', '\x1b[F', ESCAPE, 'H'])).toEqual([]);
});

test.each([
  ['property', WAITS.end, ['m', '2']],
  ['trade', WAITS.roll, ['t', 'j', ' ', 'j', ' ', '\t', 'j', ' ', 'H']],
  ['players', WAITS.roll, ['i', 'l', 'l']],
  ['settings', WAITS.roll, [...'ojjjjjj', '\r', '#', '\r']],
  ['reasons', WAITS.roll, ['w']],
  ['rules', WAITS.roll, ['g', ' ']],
  ['odds', WAITS.roll, ['O']],
  ['bid', WAITS.bid, ['1', '\r', ESCAPE, 'a']],
  ['looking on', WAITS.bid.after('pass'), ['?']],
  ['payment', WAITS.debt, ['p']],
  ['resigning', WAITS.roll, ['R']],
  ['finish', finished, ['b', '?']],
])('the dialog or panel for %s is all in the language', async (_, game, keys) => {
  expect(await wordsShown(atTable(game), keys)).toEqual([]);
});

test('the command line is in the language, but for what is typed into it', async () => {
  const typed = [...COMMAND_TYPES, ...TABLE_KEYWORDS.map(({ name }) => name), 'quit'].join(' ');
  expect(await wordsShown(atTable(WAITS.roll), [':', '\x1b[A', '#', '\r'], typed)).toEqual([]);
});

test('the replay is all in the language, but for the notation', async () => {
  const replay = () => screenFor({ screen: 'replay', record: finished.record, at: 1 });
  const keys = ['?', ESCAPE, 'g', '#', '\r', ESCAPE, 'f', ESCAPE, '/', ESCAPE, 'k', 'p', 'w'];
  expect(await wordsShown(replay, keys, COMMAND_TYPES.join(' '))).toEqual([]);
});
