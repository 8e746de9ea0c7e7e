import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { projectPath } from './cli.ts';
import { findProgram } from './programs.ts';

/** Options for `open` that make the page a small phone's. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A name that the browser resolves to loopback, and yet treats as it would a home network: as not secure. */
export const HOME_NETWORK_HOST = 'home.test';

/** Playwright's options for a visitor, and the console errors that this test provokes on purpose. */
export type VisitOptions = BrowserContextOptions & { readonly expectedErrors?: RegExp };

/** The suite's browser. */
export interface SuiteBrowser {
  /** Opens a page as a new visitor, until the test ends. An error in its console fails the test. */
  open(url: string, options?: VisitOptions): Promise<Page>;
}

/** Starts a headless Chromium, which the caller closes. */
export async function launchBrowser(): Promise<Browser> {
  // Playwright is slow to load, and many suites never need it.
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic', `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`],
  });
}

/** One Chromium for the enclosing suite. */
export function useBrowser(): SuiteBrowser {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());
  return { open: (url, options = {}) => visit(browser, url, options) };
}

async function visit(
  browser: Browser,
  url: string,
  { expectedErrors, ...options }: VisitOptions,
): Promise<Page> {
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    // A service worker would copy the whole app for every visitor.
    serviceWorkers: 'block',
    ...options,
  });
  context.setDefaultTimeout(60_000);

  const errors: string[] = [];
  context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  onTestFinished(async () => {
    const unexpected = errors.filter((error) => !expectedErrors?.test(error));
    await context.close();
    expect(unexpected, "errors in the browser's console").toEqual([]);
  });

  const page = await context.newPage();
  await page.goto(url);
  await untilStarted(page);
  return page;
}

/** Waits until the app has taken over a page that arrived drawn. */
export async function untilStarted(page: Page): Promise<void> {
  await page.locator('html[data-starting]').waitFor({ state: 'detached' });
}

/** Fails unless the page, as it stands, passes axe's checks for WCAG 2.2 level AA. */
export async function expectAccessible(page: Page): Promise<void> {
  const { AxeBuilder } = await import('@axe-core/playwright');
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
  );
  expect(faults, 'accessibility faults').toEqual([]);
}

/** Saves the page as `e2e/screenshots/NAME.png`, which git ignores, and returns that path. */
export async function screenshot(page: Page, name: string): Promise<string> {
  const path = projectPath('e2e', 'screenshots', `${name}.png`);
  await page.screenshot({ path, fullPage: true });
  return path;
}
