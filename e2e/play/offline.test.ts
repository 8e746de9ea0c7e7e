import { expect, onTestFinished, test } from 'vitest';
import { describeWith, startServer, useBrowser, useServer } from '../harness/index.ts';
import { upgradableSite } from './upgradable-site.ts';
import { button, downloadBy, hurry, openGame, play, settled } from './visitor.ts';

const AGAINST_THE_COMPUTER =
  'players: [Ada, { name: Bo, bot: expert }]\ndice: [[1, 2], [4, 6], [2, 3], [4, 6]]';
const WITH_WORKER = { serviceWorkers: 'allow' };

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Takes away all that browsers keep for HTTPS and for this machine. */
function withoutSecureFeatures() {
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  for (const name of ['locks', 'clipboard', 'serviceWorker', 'storage', 'share', 'wakeLock'])
    delete Navigator.prototype[name];
  delete window.caches;
}

describeWith('chromium')('the web app, away from a good connection', () => {
  const server = useServer();
  const browser = useBrowser();

  test('after one visit it is installable, and plays, reloads and replays with the server gone', async () => {
    const own = await startServer();
    onTestFinished(() => own.stop());
    const page = await browser.open(own.url, WITH_WORKER);
    await untilKept(page);
    const devtools = await page.context().newCDPSession(page);
    const manifest = await devtools.send('Page.getAppManifest');
    expect(manifest.errors).toEqual([]);
    expect(JSON.parse(manifest.data)).toMatchObject({ display: 'standalone', start_url: '/' });
    await own.stop('SIGKILL');
    await devtools.send('Network.clearBrowserCache');

    await hurry(page);
    for (const { src } of JSON.parse(manifest.data).icons)
      expect(await page.evaluate(async (icon) => (await fetch(icon)).ok, src)).toBe(true);
    await openGame(page, AGAINST_THE_COMPUTER);
    const moment = await play(page, 'roll', 'buy');
    expect(moment).toMatchObject({ wait: 'roll', deciding: 0 });
    await page.reload();
    expect(await settled(page)).toEqual(moment);
    await page.goto('/');
    await button(page, /^A whole classic game/).click();
    await page.getByRole('heading', { name: 'A whole classic game', level: 1 }).waitFor();
  });

  test('after an upgrade an open tab goes on with its own code, and a new tab has the new', async () => {
    const site = await upgradableSite(server.url);
    const page = await browser.open(site.url, WITH_WORKER);
    await untilKept(page);
    const neverReloaded = await page.evaluateHandle(() => ({}));
    site.upgrade();

    const fresh = await page.context().newPage();
    await fresh.goto('/');
    await button(fresh, /^Quick play/).waitFor();
    expect(await fresh.content()).toContain('_app/immutable/next/');
    await fresh.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => fresh.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
      .toBe(true);

    await openGame(page, AGAINST_THE_COMPUTER);
    expect(await play(page, 'roll', 'buy')).toMatchObject({ wait: 'roll', deciding: 0 });
    expect(await neverReloaded.jsonValue()).toEqual({});
  });

  test('on plain HTTP everything but offline use works, and an upgrade reloads the tab that needs it', async () => {
    const site = await upgradableSite(server.url);
    const page = await browser.open(`${site.url}/icon.svg`, {
      ...WITH_WORKER,
      expectedErrors: /404.*_app\/immutable|dynamically imported/,
    });
    await page.context().addInitScript(withoutSecureFeatures);
    await page.goto('/');
    await hurry(page);
    expect(await page.evaluate(() => [crypto.subtle, navigator.locks, navigator.serviceWorker])).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    await button(page, /^Quick play/).click();
    await play(page, (await settled(page)).wait === 'roll' ? 'roll' : 'pass');
    await page.goto('/');
    await openGame(page, AGAINST_THE_COMPUTER);
    const moment = await play(page, 'roll', 'buy');

    const second = await page.context().newPage();
    await second.goto(page.url());
    expect(await settled(second)).toEqual(moment);
    await page.getByRole('link', { name: 'Your games' }).click();
    await button(page, 'Export all').waitFor();
    site.upgrade();
    await Promise.all([page.waitForEvent('load'), button(page, 'Export all').click()]);
    expect((await downloadBy(button(page, 'Export all'))).name).toMatch(/\.zip$/);
  });
});
