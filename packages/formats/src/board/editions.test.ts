import { readFileSync } from 'node:fs';
import { BOARDS, createPosition, type Board } from '@freehold/engine';
import { describe, expect, test } from 'vitest';
import { board, problemOf, stateOf, valueOf } from '../../test/files.ts';
import {
  boardProblems,
  formatBoardFile,
  formatBoardLink,
  parseBoard,
  parseBoardLink,
  parsePositionJson,
} from '../index.ts';
import { usesEditions } from './editions.ts';

const fixture = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8');
const source = fixture('frozen/editions.board.yaml');
const fjord = await board(source);
const harbour = await board(fixture('frozen/harbour.board.yaml'));

describe("an edition's board file", () => {
  test('has its own money, squares and cards', () => {
    expect(fjord.options).toEqual({ startingCash: 30_000, salary: 4000, jailFine: 1000, housesPerHotel: 3 });
    expect(fjord.squares[3]).toMatchObject({ price: 1400, rents: [250], houseCost: 0 });
    expect(fjord.squares[4]).toEqual({ kind: 'tax', name: 'Tithe', amount: 0, percent: 10 });
    expect(fjord.decks.chance[0]).toMatchObject({ id: 'back-to-1', effect: 'move-back-to', to: 1 });
  });

  test.each(['classic', 'simple', 'movement'] as const)('is stored whole, as %s plays it', (rules) => {
    const position = createPosition({ rules, board: fjord, players: ['Ada', 'Bo'] });
    expect(valueOf(parsePositionJson(JSON.parse(JSON.stringify(position))))).toEqual(position);
  });

  test('lends its sign to the options of a position', async () => {
    const { rules } = await stateOf(
      'board: { extends: london, currency: kr }\noptions: { salary: kr4,000 }\nplayers: [Ada, Bo]',
    );
    expect(rules.salary).toBe(4000);
  });

  test.each([
    ['housesPerHotel: 3', 'preset: short', 4, '"preset" is unknown'],
    ['rents: [200]', 'rents: [200], houseCost: 50', 7, 'has a house cost, so it needs 6 rents'],
    ['houseCost: 4K, ', '', 12, '"houseCost" is missing'],
    ['group: harbour', 'group: market', 12, 'Fish Stall has one rent and The Quay takes houses'],
    ['percent: 10 }', 'percent: 101 }', 10, 'from 1 to 100'],
    ['to: Fish Stall', 'to: 1, spaces: 1', 20, 'either "spaces" or "to"'],
    ['spaces: 3', 'spaces: 12', 21, 'the ring has only 12'],
    [/chance:\n.*\n.*\n.*/, 'chance: [{ effect: move-back, to: 2 }]', 19, 'for ever'],
    [
      /chance:\n[^]*/,
      'chance: [{ effect: move-forward, spaces: 5 }]\n  chest: [{ effect: move-forward, spaces: 7 }]',
      19,
      'squares 2 and 7',
    ],
    [
      /kind: chance([^]*)chance:\n.*\n.*\n.*/,
      'kind: blank$1chance: []',
      21,
      'chance deck, which has no cards',
    ],
  ])('is refused with %s changed to %j', async (from, to, line, cause) => {
    expect(problemOf(await parseBoard(source.replace(from, to)))).toMatchObject({
      line,
      message: expect.stringContaining(cause),
    });
  });

  test('{deck} stays plain text on a card that has no deck', async () => {
    const { decks } = await board(
      'extends: london\ndecks: { chance: { effect: pay, amount: 1, text: "{deck}" } }',
    );
    expect(decks.chance[0].text).toBe('{deck}');
  });
});

test('a board needs a newer record only if it uses something new', () => {
  const { london } = BOARDS;
  const withSquare = (index): Board => ({ ...london, squares: [...london.squares, fjord.squares[index]] });
  const withCard = (card): Board => ({ ...london, decks: { chance: [], chest: [card] } });
  expect([london, harbour, withSquare(6), withCard(fjord.decks.chest[1])].filter(usesEditions)).toEqual([]);
  const newer: Board[] = [
    { ...london, currencyAfter: true },
    { ...london, options: { salary: 1 } },
    ...[1, 4, 8, 9, 10].map(withSquare),
    ...[...fjord.decks.chance, fjord.decks.chest[0]].map(withCard),
  ];
  expect(newer.filter((each) => !usesEditions(each))).toEqual([]);
});

describe.each([...Object.values(BOARDS), fjord, harbour])('$name', (whole) => {
  test('is written as a file that reads back as itself', async () => {
    expect(await board(await formatBoardFile(whole))).toEqual(whole);
  });

  test('travels as a link', async () => {
    expect(valueOf(await parseBoardLink(`#${await formatBoardLink(whole)}`))).toEqual(whole);
  });

  test('has no mistakes', () => expect(boardProblems(whole)).toEqual([]));
});

test('a link of version 1 still opens, and one that is cut short says so', async () => {
  const link = fixture('links/board-1.txt');
  expect(valueOf(await parseBoardLink(link)).squares).toEqual(fjord.squares);
  expect(problemOf(await parseBoardLink(link.slice(0, 200))).message).toContain('cut short');
  expect(problemOf(await parseBoardLink(link.replace('b1', 'b2'))).code).toBe('newer-version');
  expect(problemOf(await parseBoardLink(link.replace('b1', 'v1'))).message).toContain('no board');
});

test('every mistake of a board in memory is found, once, with its place', () => {
  const changes = {
    1: { name: '', price: NaN },
    3: { name: 'The Quay' },
    6: { rents: [1, -2, 3, 4.5, 5, 6] },
    9: { multipliers: [1, 2] },
    11: { kind: 'jail', amount: undefined },
  };
  const problems = boardProblems({
    ...fjord,
    currency: '12',
    options: { salary: -1 },
    squares: fjord.squares.map((square, index) => ({ ...square, ...changes[index] })),
    decks: { ...fjord.decks, chest: [{ id: 'far', text: 'Go.', effect: 'advance', to: 12 }] },
  });
  expect(problems.map(({ path }) => path.join('.')).sort()).toEqual([
    'currency',
    'decks.chest.0',
    'options.salary',
    'squares.1.name',
    'squares.1.price',
    'squares.11.amount',
    'squares.6.name',
    'squares.6.rents.1',
    'squares.6.rents.3',
    'squares.9.multipliers',
  ]);
  expect(boardProblems({ ...fjord, squares: [] })[0].message).toContain('8 to 120 squares');
});
