import { NO_ITEMS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeWith, expectAccessible } from '../harness/index.ts';
import { answer, button } from '../play/visitor.ts';
import { decision, dialog, expectText, useTable } from './seating.ts';

const NAMES = ['<img src=x onerror=alert(1)>', 'W'.repeat(40), 'عبد الرحمن'];

/** The first player is offered a mortgaged deed, then lands on one for sale with a double, and then on a rent too dear. */
const GAME = given({
  players: [
    { name: NAMES[0], cash: 400, at: 32, owns: [...holding([16, 18, 19], 3), ...holding([5, 26])] },
    { name: NAMES[1], owns: [...holding([37, 39], 3), ...holding([12], 'mortgaged')] },
    { name: NAMES[2], inJail: true, jailCards: ['chest'] },
  ],
  dice: [
    [1, 1],
    [1, 2],
  ],
}).after({
  type: 'offer',
  seat: 1,
  to: 0,
  give: { ...NO_ITEMS, squares: [12] },
  get: { ...NO_ITEMS, cash: 20 },
});

/** Goes through every decision and dialog of the table, and calls `check` at each. */
async function tour(page: Page, check: (place: string) => Promise<void>): Promise<void> {
  const decide = async (prompt: string, ...commands: string[]): Promise<void> => {
    await expectText(decision(page), prompt);
    await check(prompt);
    for (const command of commands) await answer(page, command).click();
  };
  const visit = async (title: string, open: () => Promise<void>): Promise<void> => {
    await open();
    await page.getByRole('dialog', { name: title }).waitFor();
    await check(title);
    await page.keyboard.press('Escape');
    await dialog(page).waitFor({ state: 'detached' });
  };
  const press = (key: string) => () => page.keyboard.press(key);
  const menu = async (entry?: string): Promise<void> => {
    await button(page, 'Menu').click();
    if (entry) await button(page, entry).click();
  };

  await decide('an offer', 'accept');
  await decide('lift or keep', 'keep');
  await visit('Keys', press('?'));
  await visit('Settings', press('s'));
  await visit('The squares', press('l'));
  await visit('Manage deeds', press('m'));
  await visit('Trade', press('t'));
  await visit(NAMES[1], press('2'));
  await visit('New York Avenue', () => page.locator('[data-square="19"]').click());
  await visit('Menu', menu);
  await visit('Finish in a few rounds', () => menu('Finish in a few rounds'));
  await answer(page, 'roll').click();
  await decide('may buy', 'decline');
  await decide('to bid', 'pass', 'pass', 'pass', 'roll');
  await decide('owes');
  await visit('Resign', () => answer(page, 'resign').click());
  await answer(page, 'raise').click();
  await visit('The game is over', async () => {
    await page.keyboard.press('1');
    await button(page, 'Propose to stop').click();
    await decide('proposes to stop', 'accept', 'accept');
  });
}

/** What sticks out of the window sideways or makes it scroll, and any element that a name has made. */
function faults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const boxes = [
      ...document.querySelectorAll('dialog, dialog .body, [aria-label="Decision"], [aria-label="Players"]'),
    ];
    const answers = [
      ...document.querySelectorAll('[aria-label="Decision"] .buttons button, dialog footer button'),
    ];
    const outside = ({ right, bottom, left }: DOMRect): boolean =>
      left < 0 || right > innerWidth || bottom > innerHeight;
    return [
      ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
      ...boxes
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => `${box.className} is too wide`),
      ...answers
        .filter((one) => outside(one.getBoundingClientRect()))
        .map((one) => `${one.textContent} is out of reach`),
      ...[...document.querySelectorAll('img')].map((image) => image.outerHTML),
    ];
  });
}

describeWith('chromium')('the table, with awkward names', () => {
  const sit = useTable();
  const touch = { hasTouch: true, isMobile: true };

  test.each([
    { on: 'a laptop', axe: true, colorScheme: 'light', viewport: { width: 1024, height: 768 } },
    { on: 'a phone', axe: true, colorScheme: 'dark', viewport: { width: 360, height: 740 }, ...touch },
    {
      on: 'a phone on its side',
      axe: false,
      colorScheme: 'light',
      viewport: { width: 740, height: 360 },
      ...touch,
    },
  ] as const)(
    'fits, names its streets and is accessible on $on, in the $colorScheme theme',
    async ({ on, axe, ...options }) => {
      const page = await sit(GAME, options);
      expect(await page.locator('[data-seat] bdi').allTextContents()).toEqual(NAMES);
      for (const [square, name] of [
        [1, /^Med/],
        [19, /^New/],
        [24, /^Illi/],
        [37, /^Park/],
      ] as const)
        expect(await page.locator(`[data-square="${square}"]`).innerText()).toMatch(name);
      await tour(page, async (place) => {
        expect(await faults(page), `${place} on ${on}`).toEqual([]);
        if (axe) await expectAccessible(page);
      });
    },
  );
});
