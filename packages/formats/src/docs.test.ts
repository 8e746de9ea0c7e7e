import { readFileSync } from 'node:fs';
import { BOARDS, createPosition, DECK_NAMES, OPTIONS, PAYMENT_REASONS, PRESETS } from '@freehold/engine';
import { formatNumber } from '@freehold/i18n';
import { expect, test } from 'vitest';
import { board, FACT_KEYS, game, stateOf, valueOf } from '../test/files.ts';
import { formatRecord, LIMITS, parseCommand, readGame, SHEET_COLUMNS, showJson } from './index.ts';
import { COMMAND_WORDS } from './notation/parse-command.ts';
import { SCHEMAS } from './schemas.ts';

const page = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');
const [files, rules, commandLine] = ['files', 'rules', 'command-line'].map(page);

const blocks = (text, language) =>
  [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)].flatMap(([, kind, code]) =>
    kind === language ? [code] : [],
  );
const codeIn = (text) => [...text.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code);

/** The cells of the first table under a heading. */
function table(text, heading) {
  const [rows] = /(^\|.*\n)+/m.exec(text.slice(text.indexOf(`# ${heading}\n`)));
  return rows
    .trim()
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}

test('the position in files.md plays, and gives the step that is shown', async () => {
  const lines = formatRecord(await game(blocks(files, 'yaml')[0])).split('\n');
  expect(JSON.parse(lines[2])).toEqual(JSON.parse(blocks(files, 'json')[0]));
});

test('the boards in files.md open', async () => {
  const [town, hamlet] = await Promise.all(
    blocks(files, 'yaml')
      .slice(1)
      .map((text) => board(text)),
  );
  expect([town.squares[39].name, hamlet.decks.chance[0].to]).toEqual(['The Pier', 3]);
});

test('the lesson in learning.md opens, and the page has every key of a lesson and its limits', async () => {
  const learning = page('learning');
  const { lesson } = valueOf(await readGame(blocks(learning, 'yaml')[0], '', { seed: 1 }));
  expect(lesson).toMatchObject({ turns: 2, goal: { rent: 50 } });
  const { properties } = SCHEMAS['position.schema.json'].properties.lesson;
  const limits = [LIMITS.paragraph, LIMITS.lessonTurns, LIMITS.lessonEvidence, LIMITS.lessonMoves];
  const words = [
    ...Object.keys({ ...properties, ...properties.goal.properties }).map((key) => `\`${key}\``),
    ...limits.map((limit) => ` ${formatNumber(limit)} `),
  ];
  expect(words.filter((word) => !learning.includes(word))).toEqual([]);
});

test('the sheet in files.md opens, and every column is listed', async () => {
  const { squares, options } = await board(blocks(files, 'csv')[0]);
  expect([squares.length, options]).toEqual([8, { startingCash: 800, salary: 100 }]);
  expect(SHEET_COLUMNS.filter((column) => !files.includes(`\`${column}\``))).toEqual([]);
});

test('files.md has every fact with its keys, every reason to pay, and every key of a file', () => {
  const facts = table(files, 'Facts').flatMap(([types, keys]) =>
    codeIn(types).map((type) => [type, codeIn(keys)]),
  );
  expect(new Map(facts)).toEqual(FACT_KEYS);
  const keys = Object.values(SCHEMAS).flatMap(({ properties }) => Object.keys(properties));
  expect([...PAYMENT_REASONS, ...keys].filter((word) => !files.includes(`\`${word}\``))).toEqual([]);
});

test('files.md states the limits', () => {
  const { recordBytes, steps, documentBytes, tokens, nesting, aliases, aliasedValues, playerName, name } =
    LIMITS;
  const { sheetRows, sheetColumns, squares, cardsInDeck, cardText, commandLength, amount } = LIMITS;
  const limits = [
    [
      recordBytes / 1e6,
      steps,
      documentBytes / 1e6,
      tokens,
      sheetRows,
      sheetColumns,
      nesting,
      aliases,
      aliasedValues,
    ],
    [playerName, name, squares, cardsInDeck, cardText, commandLength, amount],
  ];
  const stated = table(files, 'Limits').flatMap(([, most]) => most.match(/(?<!about [\d,]*)\d+(,\d{3})*/g));
  expect(stated).toEqual(limits.flat().map((limit) => formatNumber(limit)));
});

test('rules.md has every option with its default, the presets and the decks', () => {
  expect(table(rules, 'Options').map((cells) => cells.slice(0, 3))).toEqual(
    Object.entries(OPTIONS).map(([name, spec]) => [
      `\`${name}\``,
      String(spec.default ?? 'none'),
      spec.ruleSets.length === 3 ? 'all' : spec.ruleSets.join(', '),
    ]),
  );
  for (const preset of Object.values(PRESETS))
    expect(rules).toContain(
      Object.entries(preset)
        .map(([name, value]) => `\`${name}: ${value}\``)
        .join(', '),
    );
  expect(table(rules, 'The decks').map(([, cards]) => codeIn(cards))).toEqual(
    DECK_NAMES.map((deck) => BOARDS.london.decks[deck].map(({ id }) => id)),
  );
});

test('the hotel in rules.md steps down as it says', async () => {
  const { deeds } = showJson(await stateOf(blocks(rules, 'yaml')[0]));
  expect(deeds).toMatchObject({ 37: { houses: 1 }, 39: { houses: 2 } });
});

test('command-line.md has every command of the notation, and its examples can be read', () => {
  const rows = table(commandLine, 'The notation');
  const words = rows.flatMap(([forms]) => codeIn(forms).map((form) => form.split(' ')[0]));
  expect(words).toEqual(expect.arrayContaining([...COMMAND_WORDS]));
  const position = createPosition({ players: ['Ada', 'Bo'] });
  for (const [forms, example] of rows)
    expect(forms).toContain(valueOf(parseCommand(codeIn(example)[0], position)).type);
});
