import { readdirSync, readFileSync } from 'node:fs';
import { parseRecord } from '@freehold/formats';
import { expect, test } from 'vitest';
import { describeWith, projectPath, useBrowser, useServer } from '../harness/index.ts';
import { answer, button, downloadBy, openGame, pick, play, recordOnTable, settled } from './visitor.ts';

const TWO_PEOPLE = 'players: [Ada, Bo]\nseed: 1\ndice: [[1, 2], [2, 4], [2, 3]]';
const FIXTURES = projectPath('e2e', 'play', 'fixtures');
const fixture = (name) => JSON.parse(readFileSync(`${FIXTURES}/${name}`, 'utf8'));

/** Fills the browser's database as an earlier visit would have left it. The page must not be the app. */
function restore(page, dump) {
  return page.evaluate(async ({ version, stores }) => {
    const opening = indexedDB.open('freehold', version);
    opening.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of rows) store.add(value, key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, dump);
}

describeWith('chromium')('games saved in the browser', () => {
  const server = useServer();
  const browser = useBrowser();

  async function visitWith(dump) {
    const page = await browser.open(`${server.url}/icon.svg`);
    await restore(page, dump);
    await page.goto('/');
    return page;
  }

  test('a reload in the middle of an auction returns to the same bid, and so does one after an undo', async () => {
    const page = await browser.open(server.url);
    await openGame(page, TWO_PEOPLE);
    const bidding = await play(page, 'roll', 'decline', 'bid', 'bid');
    const decision = await page.getByRole('region', { name: 'Decision' }).innerText();
    await page.reload();
    expect(await settled(page)).toEqual({ ...bidding, step: 4, wait: 'bid' });
    expect(await page.getByRole('region', { name: 'Decision' }).innerText()).toBe(decision);

    await button(page, /^Undo .*bid/).click();
    await button(page, /^Undo .*bid/).click();
    await play(page, 'pass');
    const record = await recordOnTable(page);
    await page.reload();
    expect(await settled(page)).toMatchObject({ step: 3, wait: 'bid' });
    expect(await recordOnTable(page)).toBe(record);
  });

  test('computer players that were paused are still paused after a reload', async () => {
    const page = await browser.open(server.url);
    await openGame(page, 'players: [{ name: Ada, owns: [1, 3] }, { name: Bo, bot: steady }]\ndice: [[4, 6]]');
    await button(page, 'Pause the computer players').click();
    await play(page, 'roll');
    await answer(page, 'end').click();
    await page.getByText('Paused in Bo’s turn').waitFor();
    await page.reload();
    await page.getByText('Paused in Bo’s turn').waitFor();
  });

  test('a second tab takes the game over, and the first can take it back with nothing lost', async () => {
    const first = await browser.open(server.url);
    await openGame(first, TWO_PEOPLE);
    await play(first, 'roll');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await first.getByRole('heading', { name: 'This game is open in another tab' }).waitFor();
    const moment = await play(second, 'buy');
    await button(first, 'Play here').click();
    expect(await settled(first)).toEqual(moment);
    await second.getByRole('heading', { name: 'This game is open in another tab' }).waitFor();
  });

  test('a tab that never hears of the other still cannot write over its moves', async () => {
    const first = await browser.open(server.url);
    await first.context().addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
    await first.reload();
    await openGame(first, TWO_PEOPLE);
    await play(first, 'roll');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await play(second, 'buy', 'roll');
    const record = await recordOnTable(second);

    await answer(first, 'decline').click();
    await button(first, 'Play here').click();
    await settled(first);
    expect(await recordOnTable(first)).toBe(record);
  });

  test('when storage fills up the table says so and offers the record, and later catches up', async () => {
    const page = await browser.open(server.url);
    await openGame(page, TWO_PEOPLE);
    const put = await page.evaluateHandle(() => IDBObjectStore.prototype.put);
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await play(page, 'roll', 'decline');
    const notice = page.getByRole('alert').filter({ hasText: 'storage is full' });
    expect((await downloadBy(button(notice, 'Download the record'))).text).toContain('"command":"decline"');

    await put.evaluate((working) => void (IDBObjectStore.prototype.put = working));
    const moment = await play(page, 'bid');
    await notice.waitFor({ state: 'detached' });
    await page.reload();
    expect(await settled(page)).toEqual(moment);
  });

  test('with no storage at all a game is still played, and leaving it asks first', async () => {
    const page = await browser.open(server.url);
    await page.addInitScript(() => delete window.indexedDB);
    await page.reload();
    await page.getByRole('alert').getByText('does not let Freehold store games').waitFor();
    await openGame(page, TWO_PEOPLE);
    await play(page, 'roll');
    await page.getByRole('alert').getByText('This game is not being saved').waitFor();

    const questions = [];
    page.on('dialog', (dialog) => dialog.dismiss().then(() => questions.push(dialog.message())));
    await button(page, 'Menu').click();
    await page.getByRole('link', { name: 'New game' }).click();
    await expect.poll(() => questions).toEqual([expect.stringContaining('not saved')]);
    expect(await play(page, 'buy')).toMatchObject({ wait: 'roll', deciding: 1 });
  });

  test('saves are named, exported, deleted and brought back from the export', async () => {
    const page = await visitWith(fixture('saves-1.json'));
    await button(page, 'Name Sunday with Zoë').click();
    await page.getByRole('dialog').getByRole('textbox').fill('<b>Rainy</b> day');
    await page.keyboard.press('Enter');
    const single = await downloadBy(button(page, 'Download <b>Rainy</b> day'));
    expect(single.name).toBe('Freehold - b Rainy b day.jsonl');
    const archive = await downloadBy(button(page, 'Export all'));

    await button(page, 'Delete <b>Rainy</b> day').click();
    await button(page.getByRole('dialog'), 'Delete').click();
    await expect.poll(() => page.getByRole('article').count()).toBe(1);
    await pick(page, { [archive.name]: archive.bytes });
    await page.getByText('Added 1 game.').waitFor();
    await page.getByText('Left out 1 game that you have.').waitFor();
    const restored = await downloadBy(button(page, 'Download <b>Rainy</b> day'));
    expect(parseRecord(restored.text).value.record).toEqual(parseRecord(single.text).value.record);
  });

  test('a game that is deleted under its table can be brought back from there', async () => {
    const table = await browser.open(server.url);
    await openGame(table, TWO_PEOPLE);
    const moment = await play(table, 'roll');
    const home = await table.context().newPage();
    await home.goto('/');
    await button(home, 'Delete Ada, Bo').click();
    await button(home.getByRole('dialog'), 'Delete').click();
    await button(table, 'Bring it back').click();
    expect(await settled(table)).toEqual(moment);
  });

  test('a damaged save is refused with its line, and left as it is', async () => {
    const dump = fixture('saves-1.json');
    const [[id]] = dump.stores.lines[2];
    dump.stores.lines[2][1] = '{"step":2,"pla\n';
    const page = await visitWith(dump);
    await page.goto(`/play/${id}`);
    await page.getByText(/Line 3: The record is damaged/).waitFor();
    await page.reload();
    const lines = dump.stores.lines.filter(([[save]]) => save === id).map(([, line]) => line);
    expect((await downloadBy(button(page, 'Download it'))).text).toBe(lines.join(''));
  });

  // Each file is the database of a released version. Add one with every new version, and never change them.
  test.each(readdirSync(FIXTURES))('the frozen database %s lists and opens every game', async (name) => {
    const dump = fixture(name);
    const page = await visitWith(dump);
    await expect.poll(() => page.getByRole('article').count()).toBe(dump.games.length);
    for (const { id, card, moment } of dump.games) {
      await page.goto('/');
      const link = page.getByRole('article').filter({ hasText: card }).getByRole('heading').getByRole('link');
      await link.click();
      expect(await settled(page)).toEqual(moment);
      expect(new URL(page.url()).pathname).toBe(`/play/${id}`);
    }
  });
});
