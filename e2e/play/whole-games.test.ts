import { foldRecord, netWorth, verifyRecord } from '@freehold/engine';
import { parseRecord } from '@freehold/formats';
import { formatMoney } from '@freehold/narration';
import { expect, test } from 'vitest';
import { describeWith, useBrowser, useServer } from '../harness/index.ts';
import { answer, button, clickBriskly, downloadBy, hurry, settled, type } from './visitor.ts';

/** What a plain player would do at each wait: the first of these that is open, with its key if it has one. */
const HABITS = {
  roll: 'r',
  buy: 'b',
  decline: 'n',
  end: 'e',
  pass: 'n',
  accept: 'y',
  keep: 'k',
  raise: null,
  bankrupt: null,
};

/** Plays every decision with `press`, which is given a control and its key. Gives how many there were. */
async function playToTheEnd(page, press, habits = Object.keys(HABITS)) {
  let decisions = 0;
  for (let moment = await settled(page); moment.wait !== 'over'; moment = await settled(page, moment.step)) {
    if (moment.deciding === null) {
      await press(button(page, 'Skip to the result'));
      continue;
    }
    const open = await page
      .locator('[aria-label="Decision"] [data-command]:not([aria-disabled])')
      .evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.command));
    const command = habits.find((habit) => open.includes(habit));
    await press(answer(page, command), HABITS[command]);
    if (command === 'bankrupt') await press(page.getByRole('dialog').locator('[data-command="bankrupt"]'));
    decisions++;
  }
  return decisions;
}

/** Holds the announcement to the game's own record, which must follow the rules. Gives the final state. */
async function expectAnnouncement(page) {
  const finish = page.getByRole('dialog', { name: 'The game is over' });
  const { record } = parseRecord((await downloadBy(button(finish, 'Download'))).text).value;
  expect(verifyRecord(record)).toBeNull();
  const state = foldRecord(record);
  const shown = await finish.innerText();
  expect(shown).toContain(`${state.players[state.result.winners[0]].name} wins`);
  for (const [seat, { name, bankrupt }] of state.players.entries()) {
    expect(shown).toContain(name);
    if (!bankrupt) expect(shown).toContain(formatMoney(state, netWorth(state, seat)));
  }
  return state;
}

describeWith('chromium')('a whole game in the browser', () => {
  const server = useServer();
  const browser = useBrowser();

  test('simple seats one person and three computer players, and is played to its announcement', async () => {
    const page = await browser.open(`${server.url}/new`);
    await hurry(page, 4);
    await page.getByRole('radio', { name: 'Simple' }).check();
    await button(page, 'Start the game').click();
    await playToTheEnd(page, clickBriskly, ['roll', 'decline', 'end']);
    const state = await expectAnnouncement(page);
    expect(state.players.map(({ bot }) => bot)).toEqual([null, 'steady', 'steady', 'steady']);
    expect([state.rules.name, state.result.reason]).toEqual(['simple', 'last-player']);
  });

  test('classic is played to the end by pointer, and a rematch starts afresh', async () => {
    const page = await browser.open(server.url);
    await hurry(page, 5);
    await page.getByRole('link', { name: 'New game' }).click();
    await button(page, 'Remove seat 4').click();
    await button(page, 'Remove seat 3').click();
    await page.getByLabel('Player of seat 2').selectOption('Expert');
    await button(page, 'Start the game').click();
    expect(await playToTheEnd(page, clickBriskly)).toBeGreaterThan(20);
    const state = await expectAnnouncement(page);
    expect([state.rules.name, state.result.reason]).toEqual(['classic', 'last-player']);

    const finished = page.url();
    await button(page.getByRole('dialog'), 'Rematch').click();
    await page.waitForURL((url) => url.href !== finished);
    await page.getByText('Round 1', { exact: true }).first().waitFor();
    await page.goto('/');
    await page.getByText(`won in round ${state.round}`).waitFor();
    expect(await page.getByRole('article').count()).toBe(2);
  });

  test('quick play is played to the end by keyboard alone', async () => {
    const page = await browser.open(server.url);
    await hurry(page, 1);
    await type(button(page, /^Quick play/));
    expect(await playToTheEnd(page, type)).toBeGreaterThan(20);
    const state = await expectAnnouncement(page);
    expect([state.rules.name, state.players.length, state.result.reason]).toEqual([
      'classic',
      4,
      'last-player',
    ]);
  });
});
