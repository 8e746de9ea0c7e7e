import { readFileSync } from 'node:fs';
import { BOARDS, type Board } from '@freehold/engine';
import { formatBoardLink, parseBoard } from '@freehold/formats';
import { parseRoomLink } from '@freehold/protocol';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  describeWith,
  expectAccessible,
  PHONE,
  projectPath,
  useBrowser,
  useServer,
} from '../harness/index.ts';
import { Caller } from '../online/caller.ts';
import { button, downloadBy, pick } from './visitor.ts';

const STREETS = Array.from({ length: 22 }, (_, place) => `Row ${String.fromCharCode(65 + place)}`);

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const street = (page: Page, square: number) => field(page, `Street on square ${square}`);
const openPanel = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const streetsOf = ({ squares }: Board) =>
  squares.filter(({ kind }) => kind === 'street').map(({ name }) => name);

describeWith('chromium')('the board editor', () => {
  const server = useServer();
  const browser = useBrowser();

  test('a board is drawn on a phone, played online, and replayed', async () => {
    const page = await browser.open(`${server.url}/boards`, { ...PHONE, expectedErrors: /status of 409/ });
    await button(page, /^London/).click();
    await street(page, 1).focus();
    for (const name of STREETS) {
      await page.keyboard.insertText(name);
      await page.keyboard.press('Enter');
    }
    await page.locator('[data-square="3"]').click();
    await field(page, 'Name').fill('Row A');
    await page.getByText('Squares 1 and 3 are both deeds called Row A.').waitFor();
    await expectAccessible(page);
    await button(page, 'Undo').click();
    await button(page, 'Add a square after it').click();
    await field(page, 'Kind').selectOption('Bonus');
    await field(page, 'Name').fill('Lemonade Stand');
    await field(page, 'Amount').fill('£75');
    await openPanel(page, 'Rules');
    await page.getByText('Every house rule').click();
    await field(page, 'Round limit').fill('1');
    await page.reload();
    await openPanel(page, 'Try it');
    await button(page, 'Try it').click();
    await page.getByRole('heading', { name: 'Most games run to the round limit' }).waitFor();

    await button(page, 'Online').click();
    await page.getByLabel('Your name').fill('Ada');
    await button(page, 'Open a room').click();
    await page.getByLabel('Player of seat 2').selectOption('steady');
    await page.getByText('Instant').click();
    await button(page, 'Start the game').click();
    await page.locator('main[data-step]').waitFor();
    const review = page
      .getByRole('dialog', { name: 'The game is over' })
      .getByRole('link', { name: 'Review' });
    const answers = page.locator(
      '[aria-label="Decision"] :is([data-command=roll], [data-command=buy], [data-command=end], [data-command=pass], [data-command=reject])',
    );
    await expect
      .poll(
        async () => (await answers.evaluateAll(([first]) => (first as HTMLElement)?.click()), review.count()),
        { timeout: 60_000 },
      )
      .toBe(1);
    const { header } = await new Caller(server.url, parseRoomLink(page.url())!.room).record();
    expect(streetsOf(header.position.board)).toEqual(STREETS);
    expect(header.position.board.squares[4]).toEqual({ kind: 'bonus', name: 'Lemonade Stand', amount: 75 });

    await review.click();
    await page.getByRole('slider').first().waitFor();
    await page.setViewportSize({ width: 1280, height: 900 });
    await page.locator('[data-square="4"]').getByText('Lemonade Stand').waitFor();
  });

  test('a link and an archive add boards and replace none, and a pasted sheet becomes a file', async () => {
    // It is the first "Export all" that has boards, one of them with a mistake. Never change it.
    const archive = readFileSync(projectPath('e2e', 'play', 'frozen', 'archive-3.zip'));
    const page = await browser.open(`${server.url}/boards`);
    await pick(page, { 'all.zip': archive }, 'A file');
    await page.getByText('Added 2 boards.').waitFor();
    await page.goto(`/boards#${await formatBoardLink({ ...BOARDS.london, name: 'My town' })}`);
    await expect.poll(() => field(page, 'Name of the board').inputValue()).toBe('My town (2)');

    const sheet = readFileSync(projectPath('examples', 'seaside.board.csv'), 'utf8').replace(
      /price/i,
      'dosh',
    );
    await button(page, 'Paste a sheet').click();
    await page.getByRole('dialog').getByRole('textbox').fill(sheet);
    await page.getByLabel('dosh').selectOption('price');
    await button(page, 'Use this sheet').click();
    await button(page, 'Share or download').click();
    const { text } = await downloadBy(button(page, 'Download the board file'));
    const expected = await parseBoard(sheet.replace('dosh', 'price'));
    expect(await parseBoard(text)).toMatchObject({
      value: { squares: expected.ok && expected.value.squares },
    });

    await page.goto('/boards');
    const exported = unzipSync((await downloadBy(button(page, 'Export all'))).bytes);
    const boardsIn = (files: typeof exported) => JSON.parse(Buffer.from(files['boards.json']).toString());
    expect(boardsIn(exported).slice(1)).toEqual(boardsIn(unzipSync(archive)));
  });
});
