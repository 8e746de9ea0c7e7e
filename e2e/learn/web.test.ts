import { readFileSync } from 'node:fs';
import { PUZZLES } from '@freehold/learning/exercises';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  describeWith,
  expectAccessible,
  PHONE,
  projectPath,
  useBrowser,
  useServer,
} from '../harness/index.ts';
import {
  answer,
  button,
  downloadBy,
  hurry,
  openGame,
  pick,
  play,
  settled,
  tabTo,
  type,
} from '../play/visitor.ts';

const link = (page, name) => page.getByRole('link', { name }).first();
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const figures = async (page) => (await page.getByRole('definition').locator('b').allInnerTexts()).join(' ');
const wordOf = ({ answers: [best] }) => best.commands[0].split(' ')[1];

/** A beginner buys nothing at its price, and gets carried away at an auction. */
const KEYS = { roll: 'R', purchase: 'N', bid: 'N', offer: 'N', end: 'E' };
const RASH_BID = '600';
const OFFER = PUZZLES.find(({ theme }) => theme === 'offer');

describeWith('chromium')('learning in the browser', () => {
  const server = useServer();
  const browser = useBrowser();

  test('a new visitor with a phone and a keyboard goes from the first lesson to their own mistakes, and keeps the progress', async () => {
    const page = await browser.open(server.url, PHONE);
    await hurry(page, 1);
    const press = async (...keys) => {
      for (const key of keys) {
        const { step } = await settled(page);
        await type(page.locator('main'), key);
        await page.locator(`main[data-step]:not([data-step="${step}"])`).waitFor();
      }
    };

    const overbid = async () => {
      const { step } = await settled(page);
      await tabTo(page.getByRole('textbox', { name: 'Amount' }));
      await page.keyboard.type(`${RASH_BID}\n`);
      await page.locator(`main[data-step]:not([data-step="${step}"])`).waitFor();
    };

    await type(link(page, 'Learn'));
    await link(page, /^Lesson 1/).waitFor();
    await expectAccessible(page);
    await type(link(page, /^Lesson 1/));
    await type(button(page, 'Start'));
    await press('R', 'B', 'E');
    await heading(page, 'Well done').waitFor();
    await expectAccessible(page);

    await type(button(page, 'Menu'));
    await type(link(page, 'Lessons and puzzles'));
    await type(link(page, /^Offers/));
    await answer(page, 'accept').waitFor();
    const puzzle = PUZZLES.find(({ id }) => page.url().includes(`/puzzles/${id}?`));
    await type(answer(page, wordOf(puzzle)));
    await heading(page, 'Right').waitFor();
    expect(await page.getByRole('region', { name: 'Right' }).innerText()).toMatch(
      /Your answer\s+\d+%[^]*computer-generated/,
    );

    await type(button(page, 'Menu'));
    await type(link(page, 'Lessons and puzzles'));
    await type(button(page, /^A game against Novice/));
    await page.waitForURL(/\/play\//);
    await settled(page);
    await type(button(page, 'Menu'));
    await type(button(page, 'Finish in a few rounds'));
    await type(button(page, 'Finish in 5 rounds'));
    let bids = 0;
    for (let { wait } = await settled(page); wait !== 'over'; { wait } = await settled(page))
      await (wait === 'bid' && bids++ === 0 ? overbid() : press(KEYS[wait]));

    await type(button(page.getByRole('dialog'), 'Review'));
    await button(page, /^Learn from your mistakes/).waitFor();
    const count = parseInt(/\d+/.exec(await button(page, /^Learn from your mistakes/).innerText()));
    await type(button(page, /^Learn from your mistakes/));
    await heading(page, /^Your mistake/).waitFor();
    await overbid();
    await heading(page, 'There was better').waitFor();

    await type(button(page, 'Menu'));
    await type(link(page, 'Your progress'));
    await heading(page, 'Your progress').waitFor();
    await page.reload();
    await page.getByText('Lost to Novice', { exact: true }).waitFor();
    expect(await figures(page)).toMatch(/^1 \d+ 10\d\d\? 1$/);
    expect(await page.getByRole('region', { name: 'What costs you most' }).innerText()).toMatch(
      /points a game/,
    );
    expect(await link(page, `${count} to try today`).count()).toBe(0);
    await expectAccessible(page);

    await page.clock.setFixedTime(Date.now() + 26 * 3_600_000);
    await page.reload();
    await link(page, `${count} to try today`).waitFor();
  });

  test("a first game explains each decision once, and each links to its rule in that game's own figures", async () => {
    const page = await browser.open(server.url);
    await hurry(page);
    await openGame(page, 'board: london\noptions: { minimumBid: 25 }\nplayers: [Ada, Bo]\ndice: [[1, 2]]');
    const tip = page.getByRole('note');
    expect(await tip.innerText()).toContain('The aim is');
    await page.reload();
    await play(page, 'roll');
    expect(await tip.innerText()).toContain('Nobody owns this yet');
    await play(page, 'decline');
    await button(page, 'The rule for this').click();
    const rule = page.getByRole('region', { name: 'Auctions' });
    await expect.poll(() => rule.evaluate((section) => section === document.activeElement)).toBe(true);
    expect(await rule.innerText()).toMatch(/from £25 up[^]*Minimum bid: £25/);
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await play(page, 'pass');
    expect(await tip.count()).toBe(0);
    await page.keyboard.press('s');
    await page.getByRole('switch', { name: 'Explain new decisions' }).uncheck();
    await page.getByRole('switch', { name: 'Explain new decisions' }).press('Space');
    await page.keyboard.press('Escape');
    await button(page, 'No more tips').click();
    await page.reload();
    await play(page, 'pass');
    expect(await tip.count()).toBe(0);
  });

  test('the smallest phone shows all four players of a puzzle, so that the last can see their cash', async () => {
    const page = await browser.open(server.url, { ...PHONE, viewport: { width: 320, height: 568 } });
    await page.goto('/puzzles/651pq');
    await settled(page);
    const tiles = page.getByRole('list', { name: 'Players' }).getByRole('listitem');
    const tops = await tiles.evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().top));
    expect(tops).toEqual(Array(4).fill(tops[0]));
  });

  test("a puzzle's link opens offline, only the first try counts, and playing on is a fork", async () => {
    const page = await browser.open(server.url, { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await page.goto(`/puzzles/${OFFER.id}`);
    await button(page, 'Give up').click();
    await button(page, 'Try again').click();
    await answer(page, wordOf(OFFER)).click();
    await heading(page, 'Right').waitFor();
    await button(page, 'Play on').click();
    await page.waitForURL(/\/play\//);
    await settled(page);
    await page.goto('/');
    expect(await page.getByRole('article').innerText()).toMatch(new RegExp(`Puzzle ${OFFER.id}[^]*Fork`));
    await link(page, 'Your progress').click();
    await page.getByText('Solved 0 of 1 at the first try').waitFor();
    await page.goto('/puzzles/none');
    await page.getByText('There is no puzzle called "none".').waitFor();
  });

  test('the frozen archive brings its progress and its marks once, and Export all gives them back', async () => {
    const archive = readFileSync(projectPath('e2e', 'play', 'frozen', 'archive-4.zip'));
    const page = await browser.open(server.url);
    await pick(page, { 'all.zip': archive });
    await page.getByText('Added to your progress.').waitFor();
    expect(await page.getByRole('article').first().innerText()).toMatch(/Lost\s+Undo\s+Hints/);
    await pick(page, { 'again.zip': archive });
    await page.getByText('You have all of that progress already.').waitFor();

    const listsIn = (zip) =>
      ['progress.json', 'marks.json'].map((name) => JSON.parse(Buffer.from(unzipSync(zip)[name])));
    expect(listsIn((await downloadBy(button(page, 'Export all'))).bytes)).toEqual(listsIn(archive));
    await page.clock.setFixedTime('2030-01-01');
    await page.goto('/mistakes');
    await heading(page, /^Your mistake ·/).waitFor();
  });

  test('version 1 of the database of progress opens whole', async () => {
    const page = await browser.open(server.url);
    const lines = readFileSync(projectPath('e2e', 'learn', 'frozen', 'progress-1.jsonl'), 'utf8')
      .trim()
      .split('\n');
    await page.evaluate(
      (stored) =>
        new Promise((resolve) => {
          const opening = indexedDB.open('freehold-progress', 1);
          opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore('entries');
            for (const entry of stored.map((line) => JSON.parse(line)))
              store.put(entry, `${entry.type} ${entry.id}`);
          };
          opening.onsuccess = () => resolve(opening.result.close());
        }),
      lines,
    );
    await page.goto('/progress');
    await expect.poll(() => figures(page)).toBe('1 14 953? 1');
    // The page arrived drawn for a newcomer, whose third suggestion is a button.
    expect(await page.getByRole('region', { name: 'What to try next' }).getByRole('link').count()).toBe(3);
  });

  test("a teacher's file opens as a lesson, and is still there after a reload", async () => {
    const page = await browser.open(server.url);
    const lesson = readFileSync(projectPath('examples', 'lessons', '11-trade-worth.yaml'), 'utf8');
    await pick(page, { 'mine.yaml': lesson.replace('What a trade is worth', '<b>Mine</b>') });
    await button(page, 'Start').waitFor();
    await page.reload();
    await button(page, 'Start').click();
    await heading(page, '<b>Mine</b>').waitFor();
    await answer(page, 'accept').press('Enter');
    await page
      .getByRole('listitem')
      .filter({ hasText: /Not done:\s*Own New York Avenue/ })
      .waitFor();
  });
});
