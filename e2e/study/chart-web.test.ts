import { chartFor } from '@freehold/diagram';
import { foldRecord } from '@freehold/engine';
import { expect, test } from 'vitest';
import { describeWith, expectAccessible, PHONE, useBrowser, useServer } from '../harness/index.ts';
import { TOUR } from './games.ts';

const PHASES = ['rolling', 'doubles', 'jail', 'buying', 'building', 'trading', 'debts', 'bankruptcy'];

const card = (page, state) => page.locator(`svg [data-state="${state}"]`);
const restsIn = (page, state) => page.locator(`[data-current="${state}"]`).waitFor();
const commands = (page) => page.getByRole('region', { name: 'Legal commands' }).getByRole('button');
const path = (page) =>
  page.getByRole('list', { name: 'Path of the last command' }).getByRole('button').allTextContents();

describeWith('chromium')("the statechart's page", () => {
  const server = useServer();
  const browser = useBrowser();

  test('shows every phase of a turn on a laptop screen, with no label over another', async () => {
    const page = await browser.open(`${server.url}/chart`, { viewport: { width: 1366, height: 768 } });
    await restsIn(page, 'roll');
    await page.evaluate('document.fonts.ready');
    const frame = await page.getByRole('application').boundingBox();
    for (const phase of PHASES) {
      const { x, y, width, height } = await card(page, phase).boundingBox();
      const margins = [
        x - frame.x,
        y - frame.y,
        frame.x + frame.width - x - width,
        frame.y + frame.height - y - height,
      ];
      expect(Math.min(...margins), phase).toBeGreaterThanOrEqual(0);
    }
    const labels = await page
      .locator('svg [data-state] text')
      .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    expect(labels.length).toBeGreaterThan(100);
    expect(labels.filter((a) => labels.some((b) => overlap(a, b)))).toEqual([]);
    expect(Math.min(...labels.map(({ height }) => height))).toBeGreaterThanOrEqual(10);
    await expectAccessible(page);
  });

  test('the sandbox rolls the chosen dice, and the chart and the board follow', async () => {
    const page = await browser.open(`${server.url}/chart`);
    for (const die of ['Die 1', 'Die 2'])
      await page.getByRole('group', { name: die }).getByRole('radio', { name: '3' }).check();
    await commands(page).getByText('roll').click();
    await restsIn(page, 'purchase');
    expect(await path(page)).toEqual(['roll', 'rolling', 'doubles', 'moving', 'landing', 'purchase']);
    expect(await commands(page).allInnerTexts()).toEqual(['buy', 'decline']);
    expect(await page.locator('svg .row.legal .command').allTextContents()).toEqual(['buy', 'decline']);
    await page.locator('[data-piece="0"][data-at="6"]').waitFor();

    await page.locator('svg .row.legal', { hasText: 'decline' }).click();
    await restsIn(page, 'bid');
    await page.getByRole('button', { name: 'Undo' }).click();
    await restsIn(page, 'purchase');
  });

  test('a rule set or an option hides what it cannot reach', async () => {
    const page = await browser.open(`${server.url}/chart`);
    await card(page, 'trading').click({ position: { x: 20, y: 10 } });
    await card(page, 'offer').waitFor();
    await page.getByRole('button', { name: 'House rules' }).click();
    await page.getByText('Every house rule').click();
    await page.getByRole('switch', { name: 'Auctions' }).uncheck();
    await card(page, 'auction').waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Done' }).click();
    await page.getByLabel('Rule set').selectOption('movement');
    await card(page, 'buying').waitFor({ state: 'detached' });
    await card(page, 'doubles').waitFor();
  });

  test('is walked, opened, zoomed and panned by keyboard', async () => {
    const page = await browser.open(`${server.url}/chart`);
    const view = () => page.locator('.sheet').getAttribute('style');
    await page.getByRole('application').focus();
    for (const key of ['ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
    await page.locator('svg .selected[data-state="rolling"]').waitFor();
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await card(page, 'trying').waitFor();
    for (const key of ['+', 'Shift+ArrowDown', '0']) {
      const before = await view();
      await page.keyboard.press(key);
      await expect.poll(view).not.toBe(before);
    }
  });

  test('has an outline of every state, with its sentence, on a phone too', async () => {
    const page = await browser.open(`${server.url}/chart`, { ...PHONE, colorScheme: 'dark' });
    await page.getByLabel('How much of the chart').selectOption('outline');
    const outline = await page.getByRole('region', { name: 'Outline of the statechart' }).textContent();
    for (const { description } of chartFor(foldRecord(TOUR)).states) expect(outline).toContain(description);
    await expectAccessible(page);
  });
});
