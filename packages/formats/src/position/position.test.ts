import { foldRecord } from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';
import { describe, expect, test } from 'vitest';
import { example, game, problemOf, refusalOf, stateOf, valueOf } from '../../test/files.ts';
import { EXAMPLES, formatPositionFile, formatRecord, parseRecord, parseSettings } from '../index.ts';

/** A position whose third line is a key of Ada's, and whose fifth is a key of the file's. */
const withLines = (ada, file = '') => `players:\n  - name: Ada\n    ${ada}\n  - Bo\n${file}`;

describe('a wrong position is refused with its line and reason', () => {
  test.each([
    ['cash: -1', '0 or more'],
    ['cash: 1.500', 'only a comma groups thousands'],
    ['csah: 5', 'Did you mean cash?'],
    ['money: 5', 'Did you mean cash?'],
    ['Name: Eve', 'given twice'],
    ['at: Narnia', 'no square called "Narnia"'],
    ['inJail: maybe', 'true or false'],
    ['jailRolls: 1', 'not in jail'],
    ['jailCards: [chest, chest]', 'has 1 jail card'],
    ['owns: [39, Boardwalk]', 'already owned by Ada'],
    ['owns: [Go]', 'cannot be owned'],
    ['owns: [{ square: 5, houses: 1 }]', 'Nothing can be built'],
    ['owns: [{ square: 39, houses: 1 }]', 'also owns Park Place'],
    ['owns: [37, { square: 39, houses: 2 }]', 'must be even'],
    ['owns: [{ square: 39, houses: 2, hotel: true }]', 'disagree'],
    ['bot: exec:cat', 'Only the command line can seat a program'],
  ])('%s', async (line, cause) => {
    expect(await refusalOf(withLines(line))).toMatchObject({
      line: 3,
      message: expect.stringContaining(cause),
    });
  });

  test.each([
    ['rules: clasic', 'Did you mean classic?'],
    ['board: londn', 'Did you mean london?'],
    ['options: { salery: 1 }', 'Did you mean salary?'],
    ['options: { dice: 5 }', 'from 1 to 4'],
    ['turn: Cy', 'no player called "Cy"'],
    ['pot: 5', 'freeParkingPot'],
    ['dice: [[1, 7]]', 'cannot show [1, 7]'],
    ['dice: [3, 4]', 'cannot show [3]'],
    ['cards: { chance: [to-39, to-39] }', 'has 1 card with that id'],
    ['deals: [1]', 'dealtDeeds'],
    ['version: 2', 'Update Freehold'],
    ['players: [Cy, Di]', 'given twice'],
    ['moves: [fly]', 'no command called "fly"'],
    ['seed: [1', 'not valid YAML'],
  ])('%s', async (line, cause) => {
    const problem = await refusalOf(withLines('cash: 5', line));
    expect(problem).toMatchObject({ line: 5, message: expect.stringContaining(cause) });
    expect(problem.move).toBeUndefined();
  });

  test.each([
    ['movement', 'cash: 5'],
    ['simple', 'inJail: true'],
    ['simple', 'owns: [{ square: 1, mortgaged: true }]'],
  ])('in %s, %s means nothing', async (rules, line) => {
    expect(await refusalOf(withLines(line, `rules: ${rules}`))).toMatchObject({
      code: 'not-in-rules',
      line: 3,
    });
  });

  test.each(['---\nseed: 1', '...\n---\n]\nseed: 1', '...\n]\nseed: 1'])(
    'nothing after %j is passed over',
    async (rest) => {
      expect((await refusalOf(`players: [Ada, Bo]\n${rest}`)).code).toBe('bad-syntax');
    },
  );

  test('a move that the rules refuse is also counted', async () => {
    const problem = await refusalOf('players: [Ada, Bo]\ndice: [[1, 2]]\nmoves:\n  - roll\n  - Bo: buy');
    expect(problem).toMatchObject({ code: 'refused-move', line: 5, move: 2 });
  });

  test.each([
    ['', 'The file is empty'],
    ['Dear diary', 'neither a position file nor a record'],
    ['extends: london', 'This is a board file'],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0]), 'not a text file'],
  ])('%j is no position at all', async (content, cause) => {
    expect((await refusalOf(content)).message).toContain(cause);
  });
});

describe('an odd name', () => {
  const offerTo = (name) =>
    JSON.stringify({ players: ['Ada', name], moves: [`offer ${name} give $5`, { [name]: 'accept' }] });

  test.each([
    '__proto__',
    'constructor',
    '42',
    '007',
    'roll',
    'card',
    'note',
    'null',
    'no',
    '$5',
    "O'Neil",
    'A + B',
    '#1',
    '"Q"',
    '<b>',
    '李',
    '🎩',
    'a // b',
  ])('%s works, in a position and in its record', async (name) => {
    const record = await game(offerTo(name));
    expect(foldRecord(record).players[1]).toMatchObject({ name, cash: 1505 });
    for (const text of [formatRecord(record), formatPositionFile(record), formatPositionFile(record, 'json')])
      expect(await game(text)).toEqual(record);
  });

  test.each(['give', 'Get Rich', 'Ada: roll', 'ADA', 'Adá', '...', 'a\u001b[2J', 'a\u202eb'])(
    '%j is refused by name',
    async (name) => {
      expect((await refusalOf(offerTo(name))).message).toContain(JSON.stringify(name));
    },
  );

  test('Ada: roll without quotes is refused by name too', async () => {
    expect((await refusalOf('players:\n  - Bo\n  - Ada: roll')).message).toContain('"Ada: roll"');
  });

  test('__proto__ as a key is merely unknown', async () => {
    expect(await refusalOf('{"players": ["Ada", "Bo"], "__proto__": {"rules": "simple"}}')).toMatchObject({
      code: 'unknown-key',
    });
  });
});

test('a board file is fetched by its path, and its faults name it', async () => {
  const position = 'board: town.yaml\nplayers: [Ada, Bo]';
  const { header } = await game(position, { readBoard: (path) => `name: ${path}\nextends: london` });
  expect(header.position.board).toMatchObject({ name: 'town.yaml', currency: '£' });
  expect(await refusalOf(position, { readBoard: () => '\n\nextends: oslo' })).toMatchObject({
    file: 'town.yaml',
    line: 3,
  });
  expect(await refusalOf(position)).toMatchObject({ code: 'unreadable-board', line: 1 });
});

test('options beside a preset win over it, and typed settings are read as a file is', async () => {
  const { rules } = await stateOf('players: [Ada, Bo]\noptions: { preset: family, auctions: yes }');
  expect(rules).toMatchObject({ freeParkingPot: true, auctions: true });
  expect(valueOf(parseSettings(['Starting-Cash=$2,000', 'houses=unlimited'], 'classic'))).toEqual({
    startingCash: 2000,
    houses: 'unlimited',
  });
  expect(problemOf(parseSettings(['preset=family'], 'simple')).message).toContain('means nothing in simple');
});

test('any game comes back the same from a position file and from a record', async () => {
  for (let seed = 0; seed < 16; seed++) {
    const record = playChecked(seed);
    expect(valueOf(parseRecord(formatRecord(record))).record).toEqual(record);
    const again = await game(formatPositionFile(record, seed % 2 ? 'json' : 'yaml'), {
      overrides: { seed: -1 },
    });
    expect(JSON.stringify([again.header.opening, again.entries.map(({ facts }) => facts)])).toBe(
      JSON.stringify([record.header.opening, record.entries.map(({ facts }) => facts)]),
    );
  }
});

describe('the examples', () => {
  test.each(EXAMPLES.filter(({ kind }) => kind !== 'board'))('$file opens', async ({ file, kind }) => {
    expect((await stateOf(example(file))).result !== null).toBe(kind === 'record');
  });

  test('the opening waits for a bid on St. James Place', async () => {
    expect(await stateOf(example('opening.yaml'))).toMatchObject({
      wait: { to: 'bid', seat: 0 },
      agenda: [{ square: 16 }],
    });
  });

  test('the last rent ends the simple game', async () => {
    const { result } = await stateOf(`${example('simple-last-rent.yaml')}moves: [roll, end, roll]`);
    expect(result.winners).toEqual([0]);
  });

  test('a round of the movement example jails two players and frees the third', async () => {
    const { players } = await stateOf(`${example('movement.yaml')}moves: [roll, roll, roll, roll, roll]`);
    expect(players.map(({ at, inJail }) => [at, inJail])).toEqual([
      [10, true],
      [10, true],
      [15, false],
    ]);
  });

  test('the last roll ends the game', async () => {
    expect((await stateOf(`${example('last-roll.yaml')}moves: [roll, bankrupt]`)).result.winners).toEqual([
      0,
    ]);
  });
});
