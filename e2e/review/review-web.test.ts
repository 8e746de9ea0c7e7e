import { formatRecord } from '@freehold/formats';
import { expect, test } from 'vitest';
import { describeWith, expectAccessible, PHONE, useBrowser, useServer } from '../harness/index.ts';
import { answer, button, openGame, settled } from '../play/visitor.ts';
import { BEFORE_THE_GIFT, BEFORE_THE_SWAP, NEVER_OFFERED, RUINED } from './games.ts';

const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');

describeWith('chromium')('review and help on the web', () => {
  const server = useServer();
  const browser = useBrowser();

  test('goes from a finished game to its review, to a mistake, to the fork', async () => {
    const page = await browser.open(server.url);
    await openGame(page, formatRecord(RUINED.record));
    await answer(page, 'bankrupt').click();
    await page.getByRole('dialog').locator('[data-command=bankrupt]').click();
    await button(page.getByRole('dialog', { name: 'The game is over' }), 'Review').click();

    await page.locator('[data-review=whole]').waitFor();
    const review = page.getByRole('region', { name: 'Review' });
    const costliest = review.getByRole('article').first();
    expect(await textOf(costliest)).toMatch(
      /Blunder cost \d+ points Ada gave Bo St. James Place for nothing/,
    );
    expect(await textOf(review)).toMatch(/^Accuracy Ada \d+ 1 decision Bo \d+ \d decisions/);
    await expectAccessible(page);

    await review.getByRole('button', { name: /Ada gave Bo|Bo accepted/ }).click();
    await page.locator('[data-replay-step="2"]').waitFor();
    await button(costliest, 'Try it again').click();
    await button(page, 'Start the game').click();
    expect(await settled(page)).toEqual({ step: 0, wait: 'roll', deciding: 0 });

    await page.goto('/');
    await page.getByRole('link', { name: /^Review / }).click();
    await page.getByRole('img', { name: /Chance of winning over time: Ada from \d+% to 0%/ }).waitFor();
  });

  test('tells of a trade that was never offered, and plays on from its moment', async () => {
    const page = await browser.open(server.url);
    await openGame(page, formatRecord(NEVER_OFFERED.after('propose-stop', 'accept', 'accept').record));
    await button(page.getByRole('dialog', { name: 'The game is over' }), 'Review').click();
    const missed = page.getByRole('article').filter({ hasText: 'Missed trade' });
    expect(await textOf(missed)).toMatch(/worth \d+ points Ada let a trade with Bo go by\. Better: offer /);
    await button(missed, 'Try it again').click();
    await button(page, 'Start the game').click();
    expect(await settled(page)).toEqual({ step: 0, wait: 'roll', deciding: 0 });
  });

  test('can be stopped and started again on a phone, where a finding brings the board into view', async () => {
    const page = await browser.open(`${server.url}/replay?example=classic-game.jsonl`, PHONE);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page
      .context()
      .route(/review\.worker/, (route) => held.then(() => route.continue()).catch(() => {}));
    await page.getByRole('tab', { name: 'Review' }).click();
    await button(page, 'Stop').click();
    await page.getByText('The review was stopped.').waitFor();
    release();
    await button(page, 'Start again').click();
    await page.getByRole('heading', { name: 'Turning points' }).waitFor();
    await expectAccessible(page);

    const topOfBoard = async () => (await page.locator('[data-square="20"]').boundingBox()).y;
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    expect(await topOfBoard()).toBeLessThan(0);
    await button(page, /^See round/)
      .first()
      .click();
    await expect.poll(topOfBoard).toBeGreaterThanOrEqual(0);
  });

  test('gives a hint, the odds of the next turn and what an offer is worth, each only when asked', async () => {
    const page = await browser.open(server.url);
    await openGame(page, formatRecord(BEFORE_THE_GIFT.record));
    const help = page.getByRole('status', { name: 'Help' });
    expect(await help.innerText()).toBe('');

    await button(page, 'Odds').click();
    await help.getByText('in rent next turn').waitFor();
    expect(await page.locator('[data-square="20"] .overlay').innerText()).toMatch(/^1\d%$/);

    await answer(page, 'offer').click();
    await page.getByRole('checkbox', { name: /St. James Place/ }).check();
    await button(page, 'Weigh it up').click();
    await expect
      .poll(() => textOf(page.getByRole('dialog')), { timeout: 30_000 })
      .toMatch(/Ada \d+% to \d+% \(-\d+\), Bo .* \(\+\d+\)/);
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await page.keyboard.press('h');
    await button(help, 'Play it').waitFor();
    await expectAccessible(page);
    await button(help, 'Play it').click();
    await settled(page, 0);
    expect(await button(help, 'Play it').count()).toBe(0);
  });

  test('fills the composer with a suggested trade, then with the next, and sends it', async () => {
    const page = await browser.open(server.url);
    await openGame(page, formatRecord(BEFORE_THE_SWAP.record));
    await answer(page, 'offer').click();
    for (const words of [/^Suggestion 1 of/, /^Suggestion 2 of/]) {
      await button(page, 'Suggest a trade').click();
      await page.getByText(words).waitFor();
    }
    expect(await page.getByRole('checkbox', { checked: true }).count()).toBeGreaterThan(0);
    await button(page, 'Send offer').click();
    await page
      .getByText(/Ada offers/)
      .first()
      .waitFor({ state: 'attached' });
  });

  test('shows the odds of any board and dice', async () => {
    const page = await browser.open(`${server.url}/odds`);
    const percentOn = (square) => page.locator(`[data-square="${square}"] .overlay`).textContent();
    await page.locator('[data-odds=ready]').waitFor();
    expect(await percentOn(24)).toBe('3.2%');
    expect(await percentOn(30)).toBe('0.0%');
    expect(
      await page
        .getByRole('row', { name: /^Orange/ })
        .getByRole('cell')
        .count(),
    ).toBe(6);
    await expectAccessible(page);

    await page.getByRole('radio', { name: /^Simple/ }).check();
    await expect.poll(() => percentOn(24), { timeout: 30_000 }).toBe('3.7%');
    await page.getByRole('radio', { name: /^London/ }).check();
    await page.locator('[data-square]').getByText('Mayfair').waitFor();
  });
});
