import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecord } from '@freehold/formats';
import { describe, expect, test, vi } from 'vitest';
import { describeWith, expectAccessible, PHONE, runCli, scratchFolder, startCli } from './harness/index.ts';
import { useBrowser, useServer } from './harness/index.ts';
import { button, recordOnTable, settled } from './play/visitor.ts';

const QUICK = ['--seed', '1', '--expert-games', '0'];

async function compare(words, options) {
  const { status, stdout } = await runCli(['compare', '--json', ...words], options);
  return { status, ...JSON.parse(stdout) };
}

const rowsIn = (...path) =>
  readFileSync(join(...path), 'utf8')
    .trimEnd()
    .split('\n')
    .map((row) => row.split(','));

describe('freehold compare', () => {
  test('gives the same figures and rows on any number of threads, and draws the lengths', async () => {
    const cwd = scratchFolder();
    const words = [
      '--vary',
      'seats=4,2,3',
      '--games',
      '250',
      '--set',
      'maxRounds=25',
      ...QUICK,
      '--svg',
      'out.svg',
    ];
    const one = await compare([...words, '--threads', '1', '--csv', '1.csv'], { cwd });
    const two = await compare([...words, '--threads', '2', '--csv', '2.csv'], { cwd });
    expect({ ...two, seconds: 0 }).toEqual({ ...one, seconds: 0 });
    expect(rowsIn(cwd, '2.csv')).toEqual(rowsIn(cwd, '1.csv'));

    const { variants, differences } = one;
    expect(variants.map(({ value, players }) => [value, players.length])).toEqual([
      [4, 4],
      [2, 2],
      [3, 3],
    ]);
    const rows = rowsIn(cwd, '1.csv').filter(([value]) => value === '2');
    expect(variants[1].rounds.mean).toBeCloseTo(rows.reduce((sum, row) => sum + Number(row[3]), 0) / 250);
    expect(variants[1].atRoundLimit).toBe(rows.filter((row) => row[5] === 'round-limit').length);
    expect(differences[0]).toMatchObject({
      value: 2,
      rounds: { mean: variants[1].rounds.mean - variants[0].rounds.mean, interval: { length: 2 } },
    });
    expect(readFileSync(join(cwd, 'out.svg'), 'utf8')).toMatch(/^<svg[^]*2 players[^]*<\/svg>\n$/);
  });

  test('gives its figures but no verdict on Ctrl-C', async () => {
    const cwd = scratchFolder();
    const words = ['--vary', 'preset=none,short', '--games', '9000000', '--csv', 'out.csv', '--threads', '1'];
    const { child, printed, ended } = startCli(['compare', ...words, ...QUICK, '--json'], { cwd });
    await vi.waitUntil(() => readdirSync(cwd).length > 0 && rowsIn(cwd, 'out.csv').length > 1, {
      timeout: 30_000,
    });
    child.kill('SIGINT');
    expect(await ended).toBe(0);
    expect(JSON.parse(printed.stdout)).toMatchObject({
      games: (rowsIn(cwd, 'out.csv').length - 1) / 2,
      interrupted: true,
      differences: [{ value: 'short', rounds: { verdict: null }, answer: null }],
    });
  });

  test.each([
    ['auctions=true', 'give from 2 to 8 values'],
    ['salary=200,lots', '--vary salary=lots:'],
    ['salary=1,000,2,000', 'write 2000 rather than 2,000'],
    ['salary=100,200 --set salary=300', '--set fixes it'],
  ])('refuses --vary %s', async (words, cause) => {
    const { status, error } = await compare(['--vary', ...words.split(' ')]);
    expect([status, error.message]).toEqual([2, expect.stringContaining(cause)]);
  });
});

test('freehold simulate keeps names as text in its CSV, and counts every game in the median it prints', async () => {
  const cwd = scratchFolder({ 'game.yaml': `players: ['=1+1', '@Bo']` });
  const words = [
    'simulate',
    'game.yaml',
    '--games',
    '3',
    '--set',
    'maxRounds=2',
    '--csv',
    'out.csv',
    '--threads',
    '1',
  ];
  const { stdout } = await runCli(words, { cwd });
  expect(stdout.replaceAll('\n', ' ')).toContain(
    'the limit cut off 3 games, and the median is the limit, 2 rounds',
  );
  const [headings, ...rows] = rowsIn(cwd, 'out.csv');
  expect(headings).toEqual(['game', 'seed', 'rounds', 'turns', 'ending', 'first', 'winner']);
  expect(rows.map((row) => row[5])).toEqual(new Array(3).fill(expect.stringMatching(/^"'(=1\+1|@Bo)"$/)));
});

describeWith('chromium')('the page that settles arguments', () => {
  const server = useServer();
  const browser = useBrowser();

  test('withholds its verdict until the end, keeps the question in its address, and starts the game', async () => {
    const page = await browser.open(`${server.url}/compare`, PHONE);
    await page.getByRole('link', { name: 'Do auctions matter?' }).click();
    await page.locator('[data-measure="rounds"]').waitFor();
    await button(page, 'Stop').click();
    await page.getByRole('heading', { name: 'Stopped, with no verdict' }).waitFor();
    expect(await page.locator('.tag').count()).toBe(0);

    await page.goto('/compare?b.auctions=false&games=30&a.maxRounds=12&b.maxRounds=12');
    await button(page.getByRole('region', { name: 'Auctions: off' }), 'Change').click();
    await page.getByRole('radio', { name: '3', exact: true }).check();
    await button(page, 'Compare them').click();
    await page.getByText(/With “Second rules”, games last .* on average/).waitFor();
    expect(page.url()).toContain('b.seats=3');
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    await page.goBack();
    await button(page.getByRole('region', { name: 'Auctions: off' }), 'Play these rules').click();
    await settled(page);
    expect(parseRecord(await recordOnTable(page)).value.record.header.position.options).toMatchObject({
      auctions: false,
      maxRounds: 12,
    });
  });
});
