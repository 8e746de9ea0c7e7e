// The web app in Chromium: the time to its first paint on a phone's link, the JavaScript that starting to play fetches,
// and the time from a click to its paint, early in a game and late.
import { gzipSync } from 'node:zlib';
import { chooseMove } from '@freehold/bots';
import { createPosition, type GameRecord } from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';
import { formatRecord } from '@freehold/formats';
import { translatedCodes } from '@freehold/languages';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser, PHONE } from '../e2e/harness/browser.ts';
import { startServer } from '../e2e/harness/server.ts';
import { hurry, openGame, settled } from '../e2e/play/visitor.ts';
import { percentile, type Measure } from '../tooling/bench/measure.ts';
import { upTo } from './long-game.ts';

const CLICKS = 100;
const VISITS = 5;
/** 1.6 Mbit/s down and 750 kbit/s up, in bytes, with 150 ms for a round trip. */
const PHONE_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const ANSWERS = ['roll', 'buy', 'end', 'pass', 'reject', 'keep']
  .map((command) => `[data-command="${command}"]:not([aria-disabled])`)
  .join();

/** The service worker is kept out: it copies the rest of the app in the background, and nothing waits for it. */
async function visit(browser: Browser, url: string, locale = 'en'): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    locale,
  });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** The median time to a page's first contentful paint, for new visitors with a phone on a slow link. */
async function firstPaint(browser: Browser, url: string): Promise<number> {
  const times: number[] = [];
  while (times.length < VISITS) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', PHONE_LINK);
    await page.goto(url, { waitUntil: 'commit' });
    const painted = await page.waitForFunction(
      () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    );
    times.push(await painted.jsonValue());
    await page.close();
  }
  return times.sort((a, b) => a - b)[VISITS >> 1];
}

/** Every script fetched from the home page, through quick play, to the end of a round of moves; the worker's too. */
async function scriptKilobytes(browser: Browser, url: string, code: string): Promise<number> {
  const page = await visit(browser, 'about:blank', code);
  const scripts = new Set<string>();
  page.context().on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.goto(url);
  await hurry(page);
  await page.locator('button.way.first').click();
  for (let { step } = await settled(page); step < 12; { step } = await settled(page, step))
    await page.locator(ANSWERS).first().click();
  await page.waitForLoadState('networkidle');
  if (!scripts.has(page.workers()[0]?.url())) throw new Error('The worker was not counted.');
  await page.context().close();
  const sizes = [...scripts].map(
    async (script) => gzipSync(await (await fetch(script)).arrayBuffer()).length,
  );
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
}

/** A game of four people, who play as `steady` does and are too rich to go bankrupt. */
function steadyGame(): GameRecord {
  const options = { startingCash: 1_000_000, maxRounds: 700 };
  const position = createPosition({ players: ['Ada', 'Bo', 'Cy', 'Di'], options });
  return playChecked(1, { position, choose: (state) => chooseMove('steady', state, { seed: 1 }).command });
}

/** Runs in the page: notes the time from each click to the end of the first frame that shows its step. */
function timeClicks(): number[] {
  const times: number[] = [];
  let clicked: number | null = null;
  addEventListener('click', ({ timeStamp }) => (clicked = timeStamp), { capture: true });
  new MutationObserver(() => {
    if (clicked === null) return;
    const since = clicked;
    clicked = null;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - since);
      port2.postMessage(null);
    });
  }).observe(document.body, { subtree: true, attributeFilter: ['data-step'] });
  return times;
}

/** The 95th percentile over some real clicks from a step on, with the default motion and sound. */
async function clickToPaint(browser: Browser, url: string, game: GameRecord, from: number): Promise<number> {
  const page = await visit(browser, url);
  await openGame(page, formatRecord(upTo(game, from)));
  const noted = await page.evaluateHandle(timeClicks);
  for (let click = 1; click <= CLICKS; click++) {
    await page.locator(ANSWERS).first().click();
    await page.waitForFunction(([times, count]) => times.length >= count, [noted, click] as const);
  }
  const times = await noted.jsonValue();
  await page.context().close();
  return percentile(times, 0.95);
}

export default async function measure(): Promise<Measure[]> {
  const game = steadyGame();
  const [server, browser] = [await startServer(), await launchBrowser()];
  try {
    const measures: Measure[] = [
      {
        name: 'First paint of the home page, on a slow link',
        figure: await firstPaint(browser, server.url),
        unit: 'ms',
        atMost: 1000,
      },
    ];
    for (const code of ['en', ...translatedCodes()]) {
      const figure = await scriptKilobytes(browser, server.url, code);
      measures.push({
        name: `JavaScript to start playing in ${code}, gzipped`,
        figure,
        unit: 'kB',
        atMost: 200,
      });
    }
    for (const step of [5, 5000]) {
      const name = `Click to paint from step ${step.toLocaleString('en-US')}, 95th percentile`;
      measures.push({
        name,
        figure: await clickToPaint(browser, server.url, game, step),
        unit: 'ms',
        atMost: 50,
      });
    }
    return measures;
  } finally {
    await browser.close();
    await server.stop();
  }
}
