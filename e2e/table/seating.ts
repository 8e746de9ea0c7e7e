import type { Seat } from '@freehold/engine';
import type { given } from '@freehold/engine/testing';
import { formatRecord } from '@freehold/formats';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { useBrowser, useServer } from '../harness/index.ts';
import type { VisitOptions } from '../harness/browser.ts';
import { pick } from '../play/visitor.ts';

type Situation = ReturnType<typeof given>;

/** Gives the enclosing suite a way to sit down at a situation, as a new visitor who opens its record. */
export function useTable(): (situation: Situation, options?: VisitOptions) => Promise<Page> {
  const server = useServer();
  const browser = useBrowser();
  return async ({ record }, options) => {
    const page = await browser.open(server.url, options);
    await pick(page, { 'game.jsonl': formatRecord(record) });
    await page.locator('main[data-step] [data-square]').first().waitFor();
    return page;
  };
}

/** The card that holds the open decision. */
export function decision(page: Page): Locator {
  return page.getByRole('region', { name: 'Decision' });
}

/** The dialog that is open. */
export function dialog(page: Page): Locator {
  return page.getByRole('dialog');
}

/** Waits until a part of the page says something. */
export async function expectText(part: Locator, text: string): Promise<void> {
  await expect.poll(async () => (await part.textContent())?.replace(/\s+/g, ' ')).toContain(text);
}

/** Waits until the players panel shows these sums, by seat. */
export async function expectCash(page: Page, sums: Record<Seat, string>): Promise<void> {
  for (const [seat, sum] of Object.entries(sums))
    await expect.poll(() => page.locator(`[data-purse="${seat}"]`).textContent()).toBe(sum);
}

/** Waits until a square of the board is described so. */
export async function expectSquare(page: Page, square: number, text: string): Promise<void> {
  await expect
    .poll(() => page.locator(`[data-square="${square}"]`).getAttribute('aria-label'))
    .toContain(text);
}
