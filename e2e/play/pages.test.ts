import { expect, test } from 'vitest';
import { describeWith, expectAccessible, PHONE, useBrowser, useServer } from '../harness/index.ts';
import { button, openGame, pick } from './visitor.ts';

const NAMES = ['<img src=x onerror=alert(1)>', 'W'.repeat(40), 'عبد الرحمن'];

async function expectSound(page) {
  await expectAccessible(page);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, 'the width of the page').toBe(page.viewportSize().width);
  expect(await page.locator('img').count()).toBe(0);
}

describeWith('chromium')('the pages around the table', () => {
  const server = useServer();
  const browser = useBrowser();

  test.each([
    ['in the light theme, on a laptop', { colorScheme: 'light' }],
    [
      'in the dark theme, on a phone',
      { ...PHONE, colorScheme: 'dark', viewport: { width: 360, height: 740 } },
    ],
  ])('pass axe, and show awkward names as text within the window, %s', async (_, options) => {
    const page = await browser.open(server.url, { ...options, expectedErrors: /404.*\/nowhere/ });
    await openGame(page, JSON.stringify({ players: NAMES }));
    await page.goto('/');
    await page.getByRole('heading', { name: NAMES.join(', ') }).waitFor();
    await pick(page, { 'empty.yaml': '' });
    await page.getByRole('alert').waitFor();
    await expectSound(page);
    for (const dialog of [/^Name </, /^Delete </]) {
      await button(page, dialog).click();
      await expectSound(page);
      await page.keyboard.press('Escape');
    }

    await page.getByRole('link', { name: 'New game' }).click();
    for (const [seat, name] of [...NAMES, NAMES[1]].entries())
      await page.getByLabel(`Name of seat ${seat + 1}`).fill(name);
    await page.getByRole('checkbox', { name: 'Family' }).check();
    await page.getByText('Every house rule').click();
    await page.evaluate(() => scrollTo(0, 0));
    await expectSound(page);
    await button(page, /^Piece of seat 1/).click();
    await expectSound(page);

    for (const [path, name] of [
      ['/play/unknown', 'This game is not here'],
      ['/nowhere', 'There is no such page'],
    ]) {
      await page.goto(path);
      await page.getByRole('heading', { name }).waitFor();
      await expectSound(page);
    }
  });
});
