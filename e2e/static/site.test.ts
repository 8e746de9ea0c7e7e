import { appendFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeWith, useBrowser } from '../harness/index.ts';
import { button, hurry, openGame, play, settled } from '../play/visitor.ts';
import { serveSiteAt, type FileServer } from './file-server.ts';

const FOLDER = '/games/freehold/';
const AGAINST_THE_COMPUTER =
  'players: [Ada, { name: Bo, bot: expert }]\ndice: [[1, 2], [4, 6], [2, 3], [4, 6]]';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).first();
const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 1 });
const atStep = (page: Page, step: number) => page.locator(`[data-replay-step="${step}"]`).waitFor();
const untilKept = (page: Page) =>
  page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL === new URL('service-worker.js', location.href).href,
  );

async function sharedBy(page: Page, control: string): Promise<string> {
  await button(page, control).click();
  return page.getByRole('dialog').getByRole('textbox').inputValue();
}

// A file that is not found, or that the content security policy refuses, is an error in the console, and fails a test.
describeWith('chromium', 'python3')('the static site, on a plain file server', () => {
  const browser = useBrowser();
  let server: FileServer;
  let site: string;
  beforeAll(async () => {
    server = await serveSiteAt(FOLDER);
    site = server.origin + FOLDER;
  });
  afterAll(() => server?.stop());

  test('a game is set up and played under a sub-path, and survives a reload, Back and Forward', async () => {
    const page = await browser.open(site.slice(0, -1));
    await hurry(page);
    const neverReloaded = await page.evaluateHandle(() => ({}));
    await link(page, 'New game').click();
    await page.locator('.length', { hasText: /\d/ }).waitFor();
    await page.goBack();
    await openGame(page, AGAINST_THE_COMPUTER);
    const moment = await play(page, 'roll', 'buy');
    expect(await neverReloaded.jsonValue()).toEqual({});
    expect(page.url()).toMatch(new RegExp(`^${site}#/play/\\w+`));

    await page.reload();
    expect(await settled(page)).toEqual(moment);
    await button(page, 'Menu').click();
    await page.getByRole('dialog').waitFor();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.goBack();
    await link(page, /^Continue/).waitFor();
    await page.goForward();
    expect(await settled(page)).toEqual(moment);
  });

  test('a replay keeps its step in the address, and its shared link opens and is reviewed', async () => {
    const page = await browser.open(site);
    await openGame(page, AGAINST_THE_COMPUTER);
    await play(page, 'roll');
    await page.goBack();
    await link(page, /^Replay Ada/).click();
    await button(page, 'End').click();
    await page.waitForURL(/#\/replay\?save=.*step=1/);
    const shared = await sharedBy(page, 'Share');
    expect(shared).toMatch(new RegExp(`^${site}#/replay\\?step=1#v1\\.`));

    const friend = await browser.open(`${site}#/replay?example=classic-game.jsonl&step=40`);
    await atStep(friend, 40);
    await friend.goto(shared);
    await atStep(friend, 1);
    await link(friend, 'Skip to the content').press('Enter');
    await friend.getByRole('tab', { name: 'Review' }).click();
    await friend.locator('[data-review=whole]').waitFor();
    await friend.waitForURL(/panel=review#v1\./);
  });

  test('a board is tried, and its link opens even if its second # has been encoded', async () => {
    const page = await browser.open(`${site}index.html#/boards`);
    await button(page, /^London/).click();
    await page.getByRole('tab', { name: 'Try it' }).click();
    await button(page, 'Try it').click();
    await page
      .getByText(/Played [1-9]|That is with/)
      .first()
      .waitFor();
    expect(await page.locator('.ways button').allInnerTexts()).toEqual(['Set up', 'Play']);
    const shared = await sharedBy(page, 'Share or download');
    await page.close();

    const friend = await browser.open(shared.replace('#b1.', '%23b1.'));
    await friend.waitForURL(/index\.html#\/boards\/\w+/);
    await expect.poll(() => friend.title()).toBe('My town · Freehold');
  });

  test('the odds, an argument, a lesson and a puzzle open, and a query is read as it was written', async () => {
    const page = await browser.open(`${site}#/odds?asked=a%26b%25`);
    await page.locator('[data-odds=ready]').waitFor();
    expect(page.url()).toBe(`${site}#/odds?asked=a%26b%25`);
    await page.goto('#/compare?b.auctions=false&games=30&a.maxRounds=5&b.maxRounds=5');
    await page
      .getByText(/With “Auctions: off”/)
      .first()
      .waitFor();
    await page.goto('#/learn/buying');
    await page.locator('main[data-step]').waitFor();
    await page.goto('#/puzzles');
    await page.waitForURL(/#\/puzzles\/(?!daily)\w+$/);
    await page.locator('main[data-step]').waitFor();
  });

  test('an address that is cut short says that there is no such page', async () => {
    const page = await browser.open(`${site}#/od%6`);
    await heading(page, 'There is no such page').waitFor();
  });

  test('online play is not offered, and each of its addresses says that it needs a server', async () => {
    const page = await browser.open(site);
    expect(await page.locator('body').innerText()).not.toMatch(/online/i);
    for (const path of ['/online', '/room/abc#seat=def', '/online/any/page']) {
      await page.goto(`#${path}`);
      await heading(page, 'Online play needs a server').waitFor();
      await link(page, 'Play on this device').click();
      await button(page, /^Quick play/).waitFor();
    }
    await page.goto('#/replay?room=abc');
    await page.getByText('Online play needs a server, and this copy of Freehold has none.').waitFor();
  });

  test('copies at the root and in a folder of one host can be installed and upgraded, and work with the host gone', async () => {
    const own = await serveSiteAt('/', FOLDER);
    onTestFinished(() => own.stop());
    const index = join(own.folder, FOLDER, 'index.html');
    // A browser keeps a file that has long been the same, without asking again.
    utimesSync(index, 0, 1e9);
    const page = await browser.open(own.origin, { serviceWorkers: 'allow' });
    const devtools = await page.context().newCDPSession(page);
    const homes = [`${own.origin}/`, own.origin + FOLDER];
    for (const home of homes) {
      await page.goto(home);
      await untilKept(page);
      const { errors, manifest } = await devtools.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ id: home, startUrl: home, shortcuts: [{ url: `${home}#/new` }] });
    }
    appendFileSync(index, '<p id="upgraded"></p>');
    await page.goto('about:blank');
    await page.goto(own.origin + FOLDER);
    expect(await page.locator('#upgraded').count()).toBe(1);
    await own.stop();
    await devtools.send('Network.clearBrowserCache');

    await hurry(page);
    for (const home of homes) {
      await page.goto(home);
      await openGame(page, AGAINST_THE_COMPUTER);
      expect(await play(page, 'roll', 'buy')).toMatchObject({ wait: 'roll', deciding: 0 });
    }
  });
});
