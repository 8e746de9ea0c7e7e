import { PRESETS } from '@freehold/engine';
import { parseRecord } from '@freehold/formats';
import { expect, test } from 'vitest';
import { describeWith, useBrowser, useServer } from '../harness/index.ts';
import { button, hurry, openGame, pick, recordOnTable, settled } from './visitor.ts';

async function start(page, control = 'Start the game') {
  await button(page, control).click();
  await settled(page);
  return parseRecord(await recordOnTable(page)).value.record.header.position;
}

describeWith('chromium')('setting up a game in the browser', () => {
  const server = useServer();
  const browser = useBrowser();

  test('seats, a board file, presets and house rules all reach the game, and are remembered', async () => {
    const page = await browser.open(`${server.url}/new`);
    await hurry(page);
    await page.getByLabel('Name of seat 1').fill('  Zoë ');
    await button(page, 'Piece of seat 1: hat').click();
    await button(page.getByRole('dialog'), 'boat').click();
    await page.getByLabel('Player of seat 3').selectOption('Novice');
    await button(page, 'Add a person').click();
    await pick(page, { 'town.json': '{ "extends": "london", "name": "My Town" }' }, 'Use a board file');
    await page.getByRole('radio', { name: 'My Town', checked: true }).waitFor();
    await page.getByRole('checkbox', { name: 'Short', exact: true }).check();
    await page.getByRole('checkbox', { name: 'Family' }).check();
    await page.getByText('Every house rule').click();
    await page.getByRole('switch', { name: 'Rent in jail' }).uncheck();
    await page.getByRole('textbox', { name: 'Starting cash' }).fill('£2,000');
    await page.getByRole('textbox', { name: 'Seeded pot' }).fill('0.5K');
    await button(page, 'Give handicaps').click();
    await page.getByLabel('Cy starts with').fill('£900');
    await page.getByLabel('Houses', { exact: true }).fill('');

    const position = await start(page);
    expect(position).toMatchObject({
      board: { name: 'My Town', currency: '£' },
      options: {
        ...PRESETS.short,
        ...PRESETS.family,
        rentInJail: false,
        startingCash: 2000,
        houses: 'unlimited',
        potSeed: 500,
      },
      players: [
        { name: 'Zoë', piece: 'boat' },
        { piece: 'hat' },
        { bot: 'novice', cash: 900 },
        { cash: 2000 },
        { bot: null },
      ],
    });
    await page.goto('/new');
    expect(await start(page)).toEqual(position);
    await page.goto('/');
    expect(await start(page, /^Quick play/)).toMatchObject({
      options: { auctions: true },
      players: [{ name: 'Zoë', piece: 'boat', bot: null }, ...Array(3).fill({ bot: 'steady' })],
    });
  });

  test.each([
    ['/new', 'Name of seat 1'],
    ['/odds', null],
  ])('%s keeps its choices through Back and a reload', async (path, field) => {
    const page = await browser.open(server.url + path);
    await pick(page, { 'town.yaml': 'extends: london\nname: My Town' }, 'Use a board file');
    await page.getByRole('radio', { name: 'My Town', checked: true }).waitFor();
    await page.getByRole('radio', { name: 'Simple' }).check();
    await (field
      ? page.getByLabel(field).fill('Zoë')
      : page.getByRole('radio', { name: 'Each turn' }).check());
    await page.locator('header a[href="/"]').first().click();
    await button(page, /^Quick play/).waitFor();
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      for (const name of ['My Town', 'Simple', ...(field ? [] : ['Each turn'])])
        await page.getByRole('radio', { name, checked: true }).waitFor();
      if (field) expect(await page.getByLabel(field).inputValue()).toBe('Zoë');
    }
  });

  test('a name must be visible, and Hebrew ones pasted with marks keep their places in the log', async () => {
    const page = await browser.open(`${server.url}/new`);
    await hurry(page);
    await page.getByLabel('Name of seat 1').fill('\u3164');
    await page.getByRole('alert').getByText('invisible').waitFor();
    await page.getByLabel('Name of seat 1').fill('\u200fדנה');
    expect((await start(page)).players[0].name).toBe('דנה');

    await page.goto('/');
    await openGame(page, 'players: [דנה, { name: יואב, owns: [3] }]\ndice: [[1, 2]]\nmoves: [roll]');
    const parts = page.getByRole('group', { name: 'Log' }).locator('li', { hasText: 'rent' }).locator('bdi');
    const lefts = await parts.evaluateAll((found) =>
      found.slice(0, 3).map((part) => part.getBoundingClientRect().x),
    );
    expect([lefts[0] < lefts[1], lefts[1] < lefts[2]]).toEqual([true, true]);
  });

  test('a game of an hour keeps its time through a reload, calls its last round, and can be given more', async () => {
    const page = await browser.open(`${server.url}/new`);
    await page.getByText(/Most take from \d+ minutes/).waitFor();
    await page.clock.install();
    await hurry(page);
    await page.getByRole('radio', { name: 'An hour' }).check();
    await button(page, 'Start the game').click();
    await settled(page);
    const timer = (text) => page.getByRole('timer').getByText(text, { exact: true }).waitFor();
    await page.clock.runFor('20:10');
    await timer('40 min');
    await page.clock.runFor('39:00');
    await page.reload();
    // Time is stored every half minute, so only what was stored on leaving the page gives less than 60.
    await timer(/^[1-5]\d s$/);
    await page.clock.runFor('01:00');
    await page.getByRole('status').getByText('This is the last round').waitFor();
    await button(page, 'Add time').click();
    await button(page, 'Play for 10 minutes').click();
    await timer('10 min');
    const { entries } = parseRecord(await recordOnTable(page)).value.record;
    expect(entries.filter(({ note }) => note).map(({ maxRounds }) => maxRounds)).toEqual([1, null]);
  });

  test('movement has starting squares, and may be played alone', async () => {
    const page = await browser.open(`${server.url}/new`);
    await page.getByRole('radio', { name: 'Movement' }).check();
    for (const seat of [4, 3, 2]) await button(page, `Remove seat ${seat}`).click();
    await page.getByLabel('Starting square of seat 1').selectOption('Starts on Boardwalk (39)');
    expect(await start(page)).toMatchObject({ rules: 'movement', players: [{ at: 39 }] });
  });

  test('a repeated name and a bad figure each say what is wrong, and hold the game back', async () => {
    const page = await browser.open(`${server.url}/new`);
    const focused = () => page.evaluate(() => document.activeElement.value);
    await page.getByLabel('Name of seat 2').fill('ADA');
    await page.getByRole('alert').getByText('is too like "Ada"').waitFor();
    await button(page, 'Start the game').click();
    expect(await focused()).toBe('ADA');

    await page.getByLabel('Name of seat 2').fill('Bo');
    await page.getByText('Every house rule').click();
    await page.getByLabel('Dice', { exact: true }).and(page.locator('input')).fill('9');
    await page.getByText(/Dice .*1 to 4/).waitFor();
    await page.getByText('Every house rule').click();
    await button(page, 'Start the game').click();
    expect([await focused(), new URL(page.url()).pathname]).toEqual(['9', '/new']);
  });
});
