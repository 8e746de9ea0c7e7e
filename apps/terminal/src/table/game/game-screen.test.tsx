import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BOARDS, isStep, type GameRecord } from '@freehold/engine';
import { chanceFrom, given, holding, playChecked } from '@freehold/engine/testing';
import { EXACT_SETTINGS, openLocalTable, think } from '@freehold/table';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Size } from '../../kit/text/block.ts';
import { widthOf } from '../../kit/text/line.ts';
import { mountScreen } from '../../kit/screen/testing/mount.tsx';
import { GameScreen } from './game-screen.tsx';

const ESCAPE = '\x1b';
/** All but `q` and `V`, which leave the game screen. */
const KEYS = [...'abcdefghijklmnoprstuvwxyzABCDEFGHIJKLMNOPQRSTUWXYZ \r\t'];

async function mount(record: GameRecord, size?: Size) {
  const table = openLocalTable(record, { think, settings: EXACT_SETTINGS });
  // The screen remembers its tips.
  const folder = mkdtempSync(join(tmpdir(), 'freehold-'));
  vi.stubEnv('FREEHOLD_DATA_DIR', folder);
  onTestFinished(() => (table.close(), vi.unstubAllEnvs(), rmSync(folder, { recursive: true })));
  return { table, ...(await mountScreen(<GameScreen table={table} />, size)) };
}

test.each([
  [
    'an offer',
    1500,
    {
      type: 'offer',
      seat: 0,
      to: 1,
      give: { cash: 1, squares: [], cards: 0 },
      get: { cash: 0, squares: [1], cards: 0 },
    },
  ],
  ['a debt that cannot be paid', 0, { type: 'roll', seat: 0 }],
  ['a vote to stop', 1500, { type: 'propose-stop', seat: 0 }],
] as const)('in %s, no key pressed once or twice accepts, bankrupts or resigns', async (_, cash, command) => {
  const players = [
    { name: 'Ada', cash },
    { name: 'Bo', owns: holding([1]) },
  ];
  const { record } = given({ players, dice: [[1, 3]] }).after(command);
  let screen = await mount(record, { width: 40, height: 9 });
  const opening = screen.text();
  expect(opening).toMatch(/a Accept|a Stop the game|B Go bankrupt/);
  for (const key of KEYS) {
    await screen.press(key, key);
    const sent = screen.table
      .view()
      .record.entries.filter(isStep)
      .map((step) => step.command.type);
    expect(sent.join(), key).not.toMatch(/accept|bankrupt|resign/);
    if (screen.text() === opening) continue;
    screen.app.unmount();
    screen = await mount(record, { width: 40, height: 9 });
  }
});

const commandsAt = (table) =>
  table.view().record.entries.map(({ command }) => `${command.seat} ${command.type}`);
const THREE = ['Ada', 'Bo', 'Cy'];
const landed = given({ players: [{ name: 'Ada', owns: holding([5]) }, 'Bo', 'Cy'], dice: [[1, 2]] });

test.each([
  ['Enter at a roll', landed, '\r', ['0 roll']],
  ['Enter at the end of a turn', landed.after('roll', 'buy'), '\r', ['0 end']],
  ['a raise', landed.after('roll', 'decline'), '*', ['1 bid']],
  ['a pass', landed.after('roll', 'decline'), 'p', ['1 pass']],
  ['the key that opens the deeds', landed, 'm', []],
])('%s, pressed twice at once, is one press', async (_, { record }, key, played) => {
  const { table, press } = await mount(record);
  vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => vi.restoreAllMocks());
  await press(key, key);
  expect(commandsAt(table).slice(record.entries.length)).toEqual(played);
});

test('digits replace the cash of a counter, and its answer stays on the smallest screen', async () => {
  const give = { cash: 0, squares: [], cards: 0 };
  const offer = { type: 'offer', seat: 0, to: 1, give, get: { ...give, cash: 670 } };
  const { table, press, text } = await mount(
    given({ players: [{ name: 'Ada', bot: 'thrifty' }, 'Bo'] }).after(offer).record,
  );
  table.pause();
  await press('c', '2', '5', '0', 's');
  expect(table.view().record.entries[1].command.give.cash).toBe(250);
  await expect.poll(text).toMatch(/is playing[^]*Ada rejects the offer/);
});

test('a hint asks before it goes bankrupt', async () => {
  const { record } = given({ players: [{ name: 'Ada', cash: 0 }, 'Bo'], dice: [[1, 3]] }).after('roll');
  const { table, press, text } = await mount(record);
  await press('H', '\r');
  await expect.poll(text).toContain('Go bankrupt, and leave the game?');
  expect(table.view().state.step).toBe(1);
});

test('the board of movement numbers its squares', async () => {
  const { text } = await mount(given({ rules: 'movement', players: THREE }).record);
  await expect.poll(text).toMatch(/10 +9 +8 +7 +6 +5 +4 +3 +2 +1 +0/);
});

test('pasted text plays nothing, but can be typed into the command line', async () => {
  const { table, press, text } = await mount(given({ players: ['Ada', 'Bo'] }).record);
  const pasted = (words: string) => `${ESCAPE}[200~${words}${ESCAPE}[201~`;
  await press(`${pasted('Ry\r')}:${pasted('resign\r')}!`);
  await vi.waitFor(() => expect(text()).toContain('› resign!'), 60_000);
  expect(table.view().state.step).toBe(0);
});

test('closing a dialog lets the computer players go on, even while a redo is waiting', async () => {
  const { table, press } = await mount(given({ players: ['Ada', { name: 'Bo', bot: 'steady' }] }).record);
  await press('\r', 'u', 'm');
  expect(table.view().paused).toBe(true);
  await press('q');
  expect(table.view().paused).toBe(false);
});

test.each([
  [1, 80, 23],
  [2, 120, 39],
  [3, 46, 15],
  [9, 14, 6],
  [5, 60, 44],
])('random keys in random game %i never break a frame of %i by %i', async (seed, width, height) => {
  const chance = chanceFrom(seed);
  const { header, entries } = playChecked(seed);
  const { press, frame, text, app } = await mount(
    { header, entries: entries.slice(0, entries.length >> 1) },
    { width, height },
  );
  const keys = [...'\r\r\r\r\t  jjklhmtsbpdaciowuUy:?5', '\x1b[A', '\x1b[5~', `${ESCAPE}${ESCAPE}`, '山'];
  const seen = new Set<string>();
  for (let count = 0; count < 80; count++) {
    await press(chance.pick(keys));
    expect(app.stdin.listenerCount('readable'), app.lastFrame()).toBe(1);
    expect(frame().length).toBe(height);
    expect(Math.max(...frame().map(widthOf))).toBeLessThanOrEqual(width);
    seen.add(text());
  }
  expect(seen.size).toBeGreaterThan(5);
});

test.each([
  ['as a bid', [...'120kr', '\r'], 120],
  ['as a limit on the command line', [...':bid-up-to 120kr', '\r'], 1],
])("an amount in the board's own currency is taken %s", async (_, keys, amount) => {
  const board = { ...BOARDS.london, currency: 'kr' };
  const auction = given({ board, players: ['Ada', 'Bo'], dice: [[1, 2]] }).after('roll', 'decline');
  const { table, press } = await mount(auction.record);
  await press(...keys);
  await table.settled();
  expect(table.view().record.entries.at(-1)).toMatchObject({ command: { type: 'bid', seat: 1, amount } });
});
