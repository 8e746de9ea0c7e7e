import { parseRecord } from '@freehold/formats';
import { translatedCodes } from '@freehold/languages';
import { expect, onTestFinished, test } from 'vitest';
import { untilStarted } from '../harness/browser.ts';
import {
  describeWith,
  expectAccessible,
  PHONE,
  startServer,
  useBrowser,
  useServer,
} from '../harness/index.ts';
import { button, clickBriskly, downloadBy, hurry, pick, settled } from '../play/visitor.ts';
import { serveSiteAt } from '../static/file-server.ts';
import { factTypesOf, MOMENTS, shortGame, wordsOf } from './words.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 740 } };
const HABITS = ['roll', 'decline', 'end', 'pass', 'reject', 'keep', 'raise', 'bankrupt'];

/** Runs in the page: all that it says, to the eye and to a screen reader. */
function everythingSaid() {
  const labels = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  const said = [document.title];
  for (const element of document.body.querySelectorAll(':not(script, style, noscript, code)')) {
    said.push(...labels.map((label) => element.getAttribute(label) ?? ''));
    said.push(...[...element.childNodes].map((node) => (node.nodeType === 3 ? node.textContent : '')));
  }
  return said.join('\n');
}

/** Runs in the page: the controls and headings whose words spill out of them, and the page itself if it scrolls sideways. */
function cutOff() {
  const spills = (element) => element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;
  const cut = [...document.querySelectorAll('button, a, h1, h2, h3, th, label, [role=tab]')].filter(
    (element) =>
      element.checkVisibility() && !element.closest('[data-square], .visually-hidden') && spills(element),
  );
  return [
    ...cut.map(({ textContent }) => textContent.trim()),
    ...(spills(document.documentElement) ? ['the page'] : []),
  ];
}

describeWith('chromium')('the web app in other languages', () => {
  const server = useServer();
  const browser = useBrowser();

  test.each(translatedCodes())(
    'in %s, a whole game and its review on a small phone have no English, and fit',
    async (code) => {
      const words = wordsOf(code);
      const page = await browser.open(server.url, { ...SMALL_PHONE, locale: code });
      const faults = new Set();
      const look = async () => {
        for (const word of words.foreignIn(await page.evaluate(everythingSaid))) faults.add(word);
        for (const label of await page.evaluate(cutOff)) faults.add(`cut off: ${label}`);
      };
      const decision = page.locator(`[aria-label="${words.of('Decision')}"]`);
      const dialog = page.getByRole('dialog');

      await hurry(page);
      await look();
      await pick(page, { 'game.json': JSON.stringify(shortGame(words)) }, words.of('Open a file'));
      let moment = await settled(page);
      await button(decision, words.of('Trade')).click();
      await dialog
        .getByRole('textbox')
        .first()
        .fill((1500).toLocaleString(code, { useGrouping: true }));
      await look();
      await button(dialog, words.of('Send offer')).click();

      while ((moment = await settled(page, moment.step)).wait !== 'over') {
        await look();
        const open = await decision
          .locator('[data-command]:not([aria-disabled])')
          .evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.command));
        const command = HABITS.find((habit) => open.includes(habit));
        await clickBriskly(decision.locator(`[data-command="${command}"]`).first());
        if (command === 'bankrupt') await dialog.locator('[data-command="bankrupt"]').click();
      }
      const { record } = parseRecord((await downloadBy(button(dialog, words.of('Download')))).text).value;
      await look();
      await button(dialog, words.of('Review')).click();
      await page.locator('[data-review=whole]').waitFor();
      await look();

      expect([...faults]).toEqual([]);
      expect(factTypesOf(record)).toEqual(expect.arrayContaining(MOMENTS));
      expect(record.entries[0].command.give.cash).toBe(1500);
      expect(record.header.position.board.decks.chance[0].text).toMatch(/^You left the oven on/);
    },
  );

  test.each([
    ['de-AT,en;q=0.5', '', 'de'],
    ['ja, en;q=0.2, fr-CA;q=0.8', '', 'fr'],
    ['pt-PT', '', 'pt-BR'],
    ['de;q=0, *', 'freehold-language=../x', 'en'],
    ['de', 'theirs=1; freehold-language=es', 'es'],
  ])(
    'a browser that asks for %j, with the cookies %j, is sent a page drawn in %s',
    async (asked, cookie, code) => {
      const response = await fetch(`${server.url}/rules`, { headers: { 'accept-language': asked, cookie } });
      const html = await response.text();
      expect(html).toContain(`<html lang="${code}"`);
      expect(html).toContain(`<title>${code === 'en' ? 'How to play' : wordsOf(code).of('How to play')}`);
      expect(response.headers.get('vary')).toMatch(/accept-language, cookie/);
    },
  );

  test("the setting overrides the browser, even in a game, which began on the language's own board", async () => {
    const [german, french] = [wordsOf('de'), wordsOf('fr')];
    const page = await browser.open(server.url, { locale: 'de-DE' });
    await expectAccessible(page);
    await hurry(page);
    await button(page, new RegExp(`^${german.of('Quick play')}`)).click();
    const moment = await settled(page);
    await button(page, german.of('Menu')).click();
    await button(page, german.of('Settings')).click();
    await page.getByLabel(german.of('Language')).selectOption('Français');

    await button(page, french.of('Menu')).waitFor();
    expect(await settled(page)).toEqual(moment);
    await page.getByRole('button', { name: /^Schlossallee/ }).waitFor();
    await page.goto('/new');
    await untilStarted(page);
    const boards = page.getByRole('group', { name: french.of('Board'), exact: true });
    await boards
      .getByRole('radio', { name: /^Paris/, checked: true })
      .and(boards.getByRole('radio').first())
      .waitFor();

    await page.getByRole('combobox', { name: french.of('Language') }).selectOption(french.of('Automatic'));
    await page.getByRole('heading', { name: german.of('New game') }).waitFor();
  });

  test('in the editor, a name that starts like a stock one is not translated as it is typed', async () => {
    const page = await browser.open(`${server.url}/boards`, { locale: 'de' });
    await page.getByRole('button', { name: /^Deutschland/ }).click();
    const name = page.locator('input[enterkeyhint=next]').first();
    await name.clear();
    await name.pressSequentially('Goetheplatz');
    expect(await name.inputValue()).toBe('Goetheplatz');
  });

  test('two people at one online table each read their own language, refusals of the server too', async () => {
    const [german, spanish] = [wordsOf('de'), wordsOf('es')];
    const host = await browser.open(`${server.url}/online/new`, { locale: 'de' });
    await host.getByLabel(german.of('Your name')).fill('Ada');
    await button(host, german.of('Open a room')).click();
    await host.waitForURL(/\/room\//);
    const guest = await browser.open(host.url(), { locale: 'es', expectedErrors: /404/ });
    await guest.getByLabel(spanish.of('Your name')).fill('Bo');
    await button(guest, spanish.of('Take a seat')).click();
    await host.getByText('Bo', { exact: true }).first().waitFor();
    await button(host, german.of('Start the game')).click();

    for (const [page, words] of [
      [host, german],
      [guest, spanish],
    ]) {
      await page.locator('main[data-step]').waitFor();
      const foreign = words.foreignIn(await page.evaluate(everythingSaid));
      expect(foreign.filter((word) => german.foreignIn(word).length > 0)).toEqual([]);
    }
    await button(guest, spanish.of('Menu')).waitFor();
    await guest.goto(`/replay?room=${'0'.repeat(20)}`);
    await guest.getByText(spanish.of('There is no such room. Check that the link is whole.')).waitFor();
  });
});

describeWith('chromium', 'python3')('another language, away from its server', () => {
  const browser = useBrowser();
  const [german, french] = [wordsOf('de'), wordsOf('fr')];

  test.each([
    ['served', () => startServer()],
    ['static', () => serveSiteAt('/games/').then(({ origin, stop }) => ({ url: `${origin}/games/`, stop }))],
  ])('the %s app follows the browser and then the setting, and plays so offline', async (_, start) => {
    const server = await start();
    onTestFinished(() => server.stop());
    const page = await browser.open(server.url, { locale: 'fr-BE', serviceWorkers: 'allow' });
    await page.getByRole('combobox', { name: french.of('Language') }).selectOption('Deutsch');
    await page.locator('html[lang=de]:not([data-starting])').waitFor();
    await expect
      .poll(() =>
        page.evaluate(async () => {
          const { waiting, active } = await navigator.serviceWorker.ready;
          return navigator.serviceWorker.controller && (waiting ?? active).scriptURL;
        }),
      )
      .toMatch(/service-worker\.de\.js$/);
    await server.stop();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

    await hurry(page);
    await button(page, new RegExp(`^${german.of('Quick play')}`)).click();
    await settled(page);
    expect(german.foreignIn(await page.evaluate(everythingSaid))).toEqual([]);
  });
});
