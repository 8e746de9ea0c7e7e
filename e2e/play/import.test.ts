import { readFileSync } from 'node:fs';
import { formatRecord, readGame } from '@freehold/formats';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { describeWith, PHONE, projectPath, useBrowser, useServer } from '../harness/index.ts';
import { button, downloadBy, pick, settled } from './visitor.ts';

// Each is an "Export all" of a released version, with the same games. Add one with every new version; never change them.
const archive = (version) => readFileSync(projectPath('e2e', 'play', 'frozen', `archive-${version}.zip`));
const GAMES = ['Di, Eli', 'Sunday with Zoë', 'Ada, Bo'];
const listed = (page) => page.getByRole('article').getByRole('heading').allInnerTexts();

async function remove(page, title) {
  await button(page, `Delete ${title}`).click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

describeWith('chromium')('importing games into the browser', () => {
  const server = useServer();
  const browser = useBrowser();

  async function visitWith(files, options = {}) {
    const page = await browser.open(server.url, options);
    await pick(page, files);
    await page.getByText('Added 3 games.').waitFor();
    return page;
  }

  test('two archives of the same games give each once, in order and with its date', async () => {
    const page = await visitWith({ 'new.zip': archive(2), 'old.zip': archive(1) });
    await page.getByText('Left out 3 games that you have.').waitFor();
    expect(await listed(page)).toEqual(GAMES);
    await page.getByRole('link', { name: /^Continue: Di, Eli/ }).waitFor();
    await page.getByText('Safari deletes these games after seven days').waitFor();
    const exported = unzipSync((await downloadBy(button(page, 'Export all'))).bytes);
    expect(JSON.parse(Buffer.from(exported['dates.json']).toString())).toEqual({
      'freehold-di-eli (1).jsonl': '2026-05-14T12:00:00.000Z',
      'Freehold - Sunday with Zoë (2).jsonl': '2026-04-14T12:00:00.000Z',
      'freehold-ada-bo (3).jsonl': '2026-03-14T12:00:00.000Z',
    });
  });

  test('an unpacked archive keeps its order and names, and a refusal beside it is in view', async () => {
    const unpacked = Object.fromEntries(Object.entries(unzipSync(archive(1))).reverse());
    const page = await visitWith({ ...unpacked, 'bad.yaml': 'players: [' }, PHONE);
    await expect.poll(() => listed(page)).toEqual(GAMES);
    const { y, height } = await page.getByRole('alert').boundingBox();
    expect([y > 0, y + height < PHONE.viewport.height]).toEqual([true, true]);
  });

  test('a named game keeps its name in a file of its own', async () => {
    const page = await visitWith({ 'games.zip': archive(1) });
    expect(await listed(page)).toEqual(GAMES);
    const { name, bytes } = await downloadBy(button(page, 'Download Sunday with Zoë'));
    await remove(page, 'Sunday with Zoë');
    await pick(page, { [name]: bytes });
    await page.getByRole('heading', { name: 'Sunday with Zoë', level: 1 }).waitFor();
  });

  test('a game is not doubled by a file that is ahead or behind, nor by two taps on Bring it back', async () => {
    const table = await visitWith({ 'games.zip': archive(1) });
    const further = 'players: [Ada, Bo]\nseed: 1\ndice: [[1, 2]]\nmoves: [roll, buy]';
    const { record } = (await readGame(further, 'game.yaml', { seed: 1 })).value;
    await pick(table, { 'further.jsonl': formatRecord(record) });
    expect(await settled(table)).toMatchObject({ wait: 'roll', deciding: 1 });

    const home = await table.context().newPage();
    await home.goto('/');
    await pick(home, { 'games.zip': archive(1) });
    await home.getByText('Left out 3 games that you have.').waitFor();
    await remove(home, 'Ada, Bo');
    await button(table, 'Bring it back').evaluate((control) => (control.click(), control.click()));
    await settled(table);
    await home.reload();
    await expect.poll(() => listed(home)).toEqual(['Ada, Bo', 'Di, Eli', 'Sunday with Zoë']);
  });
});
