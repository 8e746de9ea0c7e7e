// Replaying a record of 100,000 steps: how long it takes to open and in how much memory, in the program and in the
// browser, how long a seek takes, and how these grow from a record a tenth as long.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chartFor, lightingOf } from '@freehold/diagram';
import type { GameRecord } from '@freehold/engine';
import { formatRecord } from '@freehold/formats';
import { EVERY_LINE, filterLog, inspect, openReplay } from '@freehold/replay';
import type { Browser } from 'playwright-core';
import { launchBrowser, untilStarted } from '../e2e/harness/browser.ts';
import { findProgram } from '../e2e/harness/programs.ts';
import { makeFolder, removeFolder } from '../e2e/harness/scratch.ts';
import { startServer } from '../e2e/harness/server.ts';
import { median, percentile, timed, type Measure } from '../tooling/bench/measure.ts';
import { longGame, upTo } from './long-game.ts';

const STEPS = 100_000;
const RUNS = 3;
const SEEKS = 200;
/** "About ten times". */
const PROPORTIONATE = 12;
const IN_A_FRAME = { unit: 'ms', atMost: 16 };

/** Makes the program say, as it ends, the most memory that it ever held, in kilobytes. */
const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

interface Cost {
  readonly ms: number;
  readonly megabytes: number;
}

async function medianOf(run: () => Cost | Promise<Cost>): Promise<Cost> {
  const costs: Cost[] = [];
  while (costs.length < RUNS) costs.push(await run());
  return {
    ms: median(costs.map(({ ms }) => ms)),
    megabytes: median(costs.map(({ megabytes }) => megabytes)),
  };
}

/** Steps from all over a record, each far from the one before. */
function seeksIn(steps: number): number[] {
  return Array.from({ length: SEEKS }, (_, place) => Math.floor(((place * 0.618034 + 0.5) % 1) * steps));
}

function openInProgram(file: string): Cost {
  const began = performance.now();
  const words = ['--import', REPORT_PEAK, 'dist/freehold.js', 'replay', file, '--plain'];
  const { status, stderr } = spawnSync(process.execPath, words, { input: 'end\n', encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return { ms: performance.now() - began, megabytes: Number(stderr) / 1000 };
}

/** All that either app works out for a step: the state, the log around it, the inspector and the lit chart. */
function seekInModel(record: GameRecord): Measure[] {
  const replay = openReplay(record);
  const log = filterLog(replay, EVERY_LINE);
  const chart = chartFor(replay.stateAt(0));
  const seek = (step: number): unknown => [
    log.around(step, 50),
    inspect(replay, step),
    lightingOf(chart, replay.momentAt(step)),
  ];
  seek(1);
  const slowest = Math.max(...seeksIn(replay.lastStep).map((step) => timed(() => seek(step))));
  const search = (text: string): number =>
    timed(() => filterLog(replay, { ...EVERY_LINE, text }).around(STEPS / 2, 50));
  return [
    { name: 'seek, the slowest', figure: slowest, ...IN_A_FRAME },
    { name: 'first search of the log', figure: search('jail'), unit: 'ms' },
    { name: 'later search of the log', figure: search('boardwalk rent'), unit: 'ms' },
  ];
}

/** From choosing the file to the board being drawn. Each of the `seeks` lasts until the page is laid out again; the log's lines follow in a later frame. */
async function openInBrowser(browser: Browser, url: string, file: string, seeks: number[]): Promise<Cost> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.goto(`${url}/replay`);
  await untilStarted(page);
  const began = performance.now();
  await page.locator('input[type=file]').setInputFiles(file);
  await page.locator('[data-piece="0"]').waitFor();
  const ms = performance.now() - began;
  const { usedSize, backingStorageSize } = await (
    await page.context().newCDPSession(page)
  ).send('Runtime.getHeapUsage');

  const slider = page.getByRole('slider');
  for (const step of seeksIn(Number(await slider.getAttribute('max'))).slice(0, SEEKS / RUNS)) {
    seeks.push(await page.evaluate<number>(seekScript(step)));
  }
  await page.close();
  return { ms, megabytes: (usedSize + backingStorageSize) / 1e6 };
}

function seekScript(step: number): string {
  return `(async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const slider = document.querySelector('[type=range]');
    const began = performance.now();
    slider.value = ${step};
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    for (let turn = 0; turn < 20; turn++) await null;
    if (!document.querySelector('[data-replay-step="${step}"]').offsetHeight) throw new Error('Nothing is drawn.');
    return performance.now() - began;
  })()`;
}

function opening(where: string, long: Cost, short: Cost): Measure[] {
  const growth = { unit: 'times', atMost: PROPORTIONATE };
  return [
    { name: `${where}: open 100,000 steps`, figure: long.ms / 1000, unit: 's', atMost: 2 },
    { name: `${where}: memory`, figure: long.megabytes, unit: 'MB', atMost: 300 },
    { name: `${where}: time against 10,000 steps`, figure: long.ms / short.ms, ...growth },
    { name: `${where}: memory against 10,000 steps`, figure: long.megabytes / short.megabytes, ...growth },
  ];
}

async function inBrowser(long: string, short: string): Promise<Measure[]> {
  const [server, browser] = [await startServer(), await launchBrowser()];
  try {
    const seeks: number[] = [];
    const longCost = await medianOf(() => openInBrowser(browser, server.url, long, seeks));
    const shortCost = await medianOf(() => openInBrowser(browser, server.url, short, []));
    return [
      ...opening('browser', longCost, shortCost),
      { name: 'browser: seek and lay out, median', figure: median(seeks), ...IN_A_FRAME },
      { name: 'browser: seek and lay out, 95th percentile', figure: percentile(seeks, 0.95), ...IN_A_FRAME },
    ];
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

export default async function measureReplay(): Promise<Measure[]> {
  const folder = makeFolder();
  const record = upTo(longGame(STEPS / 8, 1e7), STEPS);
  const [long, short] = [STEPS, STEPS / 10].map((steps) => {
    const file = join(folder, `${steps}.jsonl`);
    writeFileSync(file, formatRecord(upTo(record, steps)));
    return file;
  });
  if (!findProgram('chromium'))
    process.stderr.write('SKIPPED the browser: Chromium is not on this machine.\n');
  try {
    return [
      ...opening(
        'program',
        await medianOf(() => openInProgram(long)),
        await medianOf(() => openInProgram(short)),
      ),
      ...seekInModel(record),
      ...(findProgram('chromium') ? await inBrowser(long, short) : []),
    ];
  } finally {
    removeFolder(folder);
  }
}
