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

  test('arrive drawn in the chosen theme, and keep what is done before their scripts have come', async () => {
    const page = await browser.open(server.url, { colorScheme: 'light' });
    await button(page, 'Use the dark theme').click();
    const warnings = [];
    page.on('console', (message) => message.text().includes('svelte') && warnings.push(message.text()));
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/*.js', (route) => held.then(() => route.continue()));

    await page.goto('/new', { waitUntil: 'commit' });
    await page.getByRole('radio', { name: 'Simple' }).check();
    await page.getByLabel('Name of seat 1').fill('Zed');
    await page.getByLabel('Player of seat 2').selectOption('expert');
    await button(page, 'Start the game').dblclick();
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe('dark');

    release();
    await page.getByRole('heading', { name: 'Simple · Atlantic City' }).waitFor();
    await button(page, /^Zed/).waitFor();
    await button(page, /^Bo.*expert/).waitFor();
    expect(warnings).toEqual([]);
  });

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
