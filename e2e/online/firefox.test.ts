import { formatRoomLink } from '@freehold/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { describeWith, findProgram, useServer } from '../harness/index.ts';
import { openLobby } from './party.ts';

/** Firefox reports as errors the downloads that leaving a page cuts short. A part that never loads fails a later step. */
const CUT_SHORT = /error loading dynamically imported module|^Failed to load .* ServiceWorker intercepted/;

describeWith('firefox')('in Firefox', () => {
  const server = useServer();

  test('a game is played and outlives a reload, and a room is joined', async () => {
    // Playwright drives only its own build of Firefox.
    const { launch } = await import('puppeteer-core');
    const browser = await launch({
      browser: 'firefox',
      executablePath: findProgram('firefox'),
      timeout: 120_000,
    });
    onTestFinished(() => browser.close());
    const [page] = await browser.pages();
    const errors = [];
    page.on('pageerror', ({ message }) => CUT_SHORT.test(message) || errors.push(message));
    page.setDefaultTimeout(60_000);
    const press = (words) => page.locator(`button::-p-text(${words})`).click();
    const step = () =>
      page
        .locator('main[data-deciding]')
        .map(({ dataset }) => Number(dataset.step))
        .wait();

    await page.goto(`${server.url}/icon.svg`);
    await page.evaluate(() => localStorage.setItem('freehold:speed', 'instant'));
    await page.goto(`${server.url}/new`);
    await press('Start');
    const before = await step();
    await page.locator('[aria-label="Decision"] [data-command]').click();
    await expect.poll(step).toBeGreaterThan(before);
    await page.reload();
    expect(await step()).toBeGreaterThan(before);

    const ada = await openLobby(server);
    await page.goto(formatRoomLink(ada.as()));
    await page.locator('form input').fill('Bo');
    await press('Take a seat');
    await page.locator('::-p-text(Give up seat)').wait();
    await ada.act('start');
    await page.locator('main[data-step="0"]').wait();
    expect([(await ada.view()).seats[1], errors]).toMatchObject([{ name: 'Bo', connected: true }, []]);
  });
});
