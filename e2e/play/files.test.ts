import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES, parseRecord } from '@freehold/formats';
import { expect, test } from 'vitest';
import { describeWith, projectPath, runCli, scratchFolder, useBrowser, useServer } from '../harness/index.ts';
import { button, openGame, pick, play, recordOnTable, settled } from './visitor.ts';

const POSITION = 'players: [Zoë, Bo]\nseed: 1\ndice: [[1, 2], [2, 4], [2, 3]]\n';
const HARBOUR = readFileSync(projectPath('examples', 'harbour.board.yaml'));
const positionOn = async (page) => parseRecord(await recordOnTable(page)).value.record.header.position;

describeWith('chromium')('files in the browser', () => {
  const server = useServer();
  const browser = useBrowser();

  test('a game goes from the terminal to the browser and back, as one record that verifies', async () => {
    const cwd = scratchFolder({ 'start.yaml': POSITION });
    await runCli(['play', 'start.yaml', '--plain', '--record', 'game.jsonl'], {
      cwd,
      input: 'roll\nbuy\nend\n',
    });
    const begun = readFileSync(join(cwd, 'game.jsonl'), 'utf8');

    const page = await browser.open(server.url);
    expect(await openGame(page, begun)).toEqual({ step: 3, wait: 'roll', deciding: 1 });
    await play(page, 'roll');
    const continued = await recordOnTable(page);
    const [before, after] = [begun, continued].map((text) => parseRecord(text).value.record);
    expect({ ...after, entries: after.entries.slice(0, 3) }).toEqual(before);

    const back = { cwd: scratchFolder({ 'game.jsonl': continued }) };
    await runCli(['play', 'game.jsonl', '--plain'], { ...back, input: 'buy\n' });
    const shown = JSON.parse((await runCli(['show', 'game.jsonl', '--json'], back)).stdout);
    expect(shown).toMatchObject({ step: 5, deeds: { 3: { owner: 'Zoë' }, 6: { owner: 'Bo' } } });
    expect(await runCli(['verify', 'game.jsonl'], back)).toMatchObject({ status: 0 });
  });

  test('a file is dropped on the page, in UTF-16 with CRLF as Notepad may save it', async () => {
    const page = await browser.open(server.url);
    const bytes = [...Buffer.from(`\ufeff${POSITION.replaceAll('\n', '\r\n')}`, 'utf16le')];
    const dataTransfer = await page.evaluateHandle((content) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([new Uint8Array(content)], 'My Game.YAML.txt'));
      return dragged;
    }, bytes);
    await page.getByRole('main').dispatchEvent('dragenter', { dataTransfer });
    await page.getByText('Drop it to open it').waitFor();
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await settled(page);
    expect((await positionOn(page)).players[0].name).toBe('Zoë');
  });

  test('a bad file gets its name, line and cause, and nothing is saved', async () => {
    const page = await browser.open(server.url);
    const refusals = [
      ['typo.yaml', 'players: [Ada, Bo]\nsede: 3', /typo\.yaml, line 2: .*"sede".*seed/],
      ['town.yaml', 'extends: london\nsquarez: {}', /town\.yaml, line 2: .*"squarez"/],
      [
        'alone.yaml',
        'players: [Ada, Bo]\nboard: town.yaml',
        /alone\.yaml, line 2: .*together with the position/,
      ],
      ['photo.png', new Uint8Array([137, 80, 78, 71, 0, 0]), /photo\.png.*not a text file/],
      ['games.zip', 'not an archive', /games\.zip cannot be read/],
    ];
    for (const [name, content, message] of refusals) {
      await pick(page, { [name]: content });
      await page.getByRole('alert').getByText(message).waitFor();
    }
    expect(await page.getByRole('article').count()).toBe(0);
  });

  test('a record with a torn last line opens with a warning', async () => {
    const page = await browser.open(server.url);
    await openGame(page, `${POSITION}moves: ["Zoë: roll", "Zoë: decline"]`);
    const torn = (await recordOnTable(page)).slice(0, -20);
    await page.goto('/');
    expect(await openGame(page, torn)).toMatchObject({ step: 1, wait: 'purchase' });
    await page.getByText('game.txt, line 3: The last line was cut off').waitFor();
  });

  test('a position finds its board among the files picked with it, and a board alone sets up a game', async () => {
    const page = await browser.open(server.url);
    await pick(page, { 'Town.yaml': HARBOUR, 'game.yaml': 'players: [Ada, Bo]\nboard: ../boards/town.yaml' });
    await settled(page);
    expect((await positionOn(page)).board.name).toBe('Little Harbour');

    await page.goto('/');
    await pick(page, { 'mine.yaml': 'extends: london\nname: My Town' });
    expect(await page.getByRole('radio', { name: 'My Town' }).isChecked()).toBe(true);
  });

  test('a spreadsheet is set up as a board, and its unknown heading is named', async () => {
    const page = await browser.open(server.url);
    const sheet = readFileSync(projectPath('examples', 'seaside.board.csv'), 'utf8');
    await pick(page, {
      'our town.csv': sheet.replace('amount', 'amount,Remarks').replace(',200\n', ',200,wet\n'),
    });
    await page.getByRole('radio', { name: 'Our town', checked: true }).waitFor();
    await page.getByText('our town.csv, line 1: The heading "Remarks" is not known').waitFor();
  });

  test('every example opens', async () => {
    const page = await browser.open(server.url);
    const destinations = { position: /\/play\//, record: /\/replay/, board: /\/new/ };
    for (const { title, kind } of EXAMPLES) {
      await button(page, new RegExp(`^${title}`)).click();
      await page.waitForURL(destinations[kind]);
      if (kind === 'board') await page.getByRole('radio', { name: title, checked: true }).waitFor();
      else await page.getByRole('heading', { name: title, level: 1 }).waitFor();
      await page.goBack();
    }
  });
});
