import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';

/** Where a game stands, as its table says: the step, the wait or `over`, and the seat deciding at this screen. */
export interface Moment {
  readonly step: number;
  readonly wait: string;
  readonly deciding: number | null;
}

/** A file to pick, by its name and its contents. */
export type Files = Record<string, string | Uint8Array>;

const PEOPLE_ARE_OUT = 'No person is left';
const MOST_TABS = 60;

/** The control with exactly this name. */
export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** The button that answers the open decision with a command. */
export function answer(page: Page, command: string): Locator {
  return page.locator(`[aria-label="Decision"] [data-command="${command}"]`).first();
}

/** Makes the computer players move at once, and new games take their luck from a seed. It reloads the page. */
export async function hurry(page: Page, seed = 1): Promise<void> {
  await page.context().addInitScript((fixed) => {
    if (location.protocol === 'about:') return;
    localStorage.setItem('freehold:speed', 'instant');
    const random = crypto.getRandomValues.bind(crypto) as (array: unknown) => never;
    crypto.getRandomValues = (array) =>
      array instanceof Uint32Array ? (array.fill(fixed) as never) : random(array);
  }, seed);
  await page.reload();
}

/** Chooses files with the page's picker. */
export async function pick(page: Page, files: Files, picker = 'Open a file'): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await button(page, picker).click();
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));
  await (await choosing).setFiles(chosen);
}

/** Opens a position or a record from the home page, and waits for a person's first decision. */
export async function openGame(page: Page, content: string): Promise<Moment> {
  await pick(page, { 'game.txt': content });
  return settled(page);
}

/** Waits, beyond a step if one is given, until the table needs a person or the game is over. */
export async function settled(page: Page, after = -1): Promise<Moment> {
  const found = await page.waitForFunction(
    ([least, out]) => {
      const { step, wait, deciding } = document.querySelector<HTMLElement>('main[data-step]')?.dataset ?? {};
      const asks =
        deciding ||
        wait === 'over' ||
        document.querySelector('[aria-label="Decision"]')?.textContent.includes(out);
      return (
        asks &&
        Number(step) > least && { step: Number(step), wait, deciding: deciding ? Number(deciding) : null }
      );
    },
    [after, PEOPLE_ARE_OUT] as const,
  );
  return (await found.jsonValue()) as Moment;
}

/** Clicks an answer, and waits for the next decision. */
export async function play(page: Page, ...commands: string[]): Promise<Moment> {
  let moment = await settled(page);
  for (const command of commands) {
    await clickBriskly(answer(page, command));
    moment = await settled(page, moment.step);
  }
  return moment;
}

/** The step that the table shows. */
export async function stepOf(page: Page): Promise<number> {
  return Number(await page.locator('main[data-step]').getAttribute('data-step'));
}

/** Taps or clicks one spot twice, 250 ms apart by the page's clock, however slow the machine is. */
export async function doubleTap(control: Locator): Promise<void> {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox()) as Record<
    'x' | 'y' | 'width' | 'height',
    number
  >;
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = (): Promise<void> =>
    hasTouch
      ? page.touchscreen.tap(x + width / 2, y + height / 2)
      : page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.install();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await tap();
  await page.clock.runFor(250);
  await tap();
  await page.clock.resume();
}

let taps = 0;

/** Clicks as a quick player does who means it: never twice running on one spot. */
export async function clickBriskly(control: Locator): Promise<void> {
  await control.click({ position: { x: taps++ % 2 === 0 ? 8 : 48, y: 14 } });
}

/** Presses a control's key, or else tabs to it and presses Enter. */
export async function type(control: Locator, key: string | null = null): Promise<void> {
  const { keyboard } = control.page();
  // With nothing in between, the same key twice at this speed would be one double press.
  await keyboard.press('Shift');
  if (key) return keyboard.press(key);
  await tabTo(control);
  await keyboard.press('Enter');
}

/** Presses Tab until a control has the focus. */
export async function tabTo(control: Locator): Promise<void> {
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`${MOST_TABS} presses of Tab do not reach ${control}.`);
    await control.page().keyboard.press('Tab');
  }
}

/** Clicks something that downloads a file, and gives the file. */
export async function downloadBy(control: Locator): Promise<{ name: string; bytes: Buffer; text: string }> {
  const downloading = control.page().waitForEvent('download');
  await control.click();
  const download = await downloading;
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** The record of the game on the table, from its menu. */
export async function recordOnTable(page: Page): Promise<string> {
  await button(page, 'Menu').click();
  return (await downloadBy(button(page.getByRole('dialog'), 'Download the record'))).text;
}
