import { BOARDS, COMMAND_TYPES, createPosition, foldRecord } from '@freehold/engine';
import { given, holding, playChecked } from '@freehold/engine/testing';
import { describe, expect, test } from 'vitest';
import { problemOf, valueOf } from '../../test/files.ts';
import { completeCommand, formatMove, matchSquare, parseAmount, parseCommand } from '../index.ts';

const table = createPosition({ players: ['Ada', 'Bo', 'Zoë Ann'] });
const items = (cash = 0, squares = [], cards = 0) => ({ cash, squares, cards });

describe('an amount', () => {
  test.each(['1500', '$1,500', '£1,500', ' 1 500 ', '1500 €', '$ 1500', '1500.00', '１５００'])(
    '%j is 1500',
    (text) => {
      expect(valueOf(parseAmount(text))).toBe(1500);
    },
  );

  test.each([
    '',
    '1.500',
    '1,50',
    '15,00',
    '1.5',
    '-5',
    '$-5',
    '1e3',
    '0x10',
    '1.0005k',
    '1,5M',
    'K',
    '$',
    '9'.repeat(20),
  ])('%j is refused rather than guessed at', (text) =>
    expect(problemOf(parseAmount(text)).message).toContain(`"${text}"`),
  );

  test.each([
    ['200 kr', 'kr', 200],
    ['Kr1,500', 'kr', 1500],
    ['200 kr', 'kr.', 200],
    ['600K', '$', 600_000],
    ['$8.2M', '$', 8_200_000],
    ['1.5k €', '€', 1500],
    ['600K kr', 'kr', 600_000],
    ['600K', 'K', 600],
    ['2M', 'M', 2],
    ['M600K', 'M', 600_000],
    ['2M€', 'M€', 2],
  ])('%j, where the sign is %s, is %i', (text, sign, amount) => {
    expect(valueOf(parseAmount(text, sign))).toBe(amount);
  });

  test("a board's own K or M is never a multiplier", () => {
    expect(['1.2M', 'M2M', '$2M'].filter((text) => parseAmount(text, 'M').ok)).toEqual([]);
  });

  test.each([
    ['bid 200 kr', { amount: 200 }],
    ['bid kr 1.2K', { amount: 1200 }],
    ['bid 200 kr Boardwalk', { amount: 200, square: 39 }],
    ['bid 600 K', { amount: 600, square: 21 }],
    ['offer Bo give 1,200 kr get kr5K', { give: items(1200), get: items(5000) }],
  ])('is read in %j', (text, command) => {
    const position = createPosition({ players: ['Ada', 'Bo'] });
    const names = { ...position, board: { ...position.board, currency: 'kr' } };
    expect(valueOf(parseCommand(text, names))).toMatchObject(command);
    expect(parseCommand('offer Bo give 600K', names).ok).toBe(false);
  });
});

describe('a square', () => {
  test.each([
    ['39', 39],
    ['BOARDWALK', 39],
    ['board walk', 39],
    ['Vermont Ave.', 8],
    ['B&O RR', 25],
    ['b and o railroad', 25],
    ['Saint James Pl', 16],
    ['illinois', 24],
    ['Íllinois Avenue', 24],
    ['penn rr', 15],
    ['N. Carolina', 32],
    ['go', 0],
    ['B&O', 25],
    ['Mar Gdn', 29],
    ['Just Visiting', 10],
    ['To Jl', 30],
    ['Parking', 20],
    ['Chance (22)', 22],
  ])('%j is %i', (text, square) => expect(valueOf(matchSquare(text, table.board))).toBe(square));

  test.each([
    ['pennsylvania', 'could be Pennsylvania Railroad (15) or Pennsylvania Avenue (34)'],
    ['chance', 'Chance (7), Chance (22) or Chance (36)'],
    ['bo', 'could be B. & O. Railroad (25) or Boardwalk (39)'],
    ['Boardwalk (3)', 'no square called'],
    ['Bordwalk', 'Did you mean Boardwalk?'],
    ['40', 'from 0 to 39'],
    ['-1', 'from 0 to 39'],
  ])('%j is refused: %s', (text, cause) => {
    expect(problemOf(matchSquare(text, table.board)).message).toContain(cause);
  });

  test('matches with any apostrophe or none', () => {
    for (const text of ['King’s Cross', 'kings cross stn'])
      expect(valueOf(matchSquare(text, BOARDS.london))).toBe(5);
  });
});

describe('a command', () => {
  test.each([
    ['  ROLL ', { type: 'roll', seat: 0 }],
    ['pay fine', { type: 'pay-fine', seat: 0 }],
    ['Bo: build 39', { type: 'build', seat: 1, square: 39 }],
    ['zoe-ann:sell park', { type: 'sell', seat: 2, square: 37 }],
    ['bid $1,500', { type: 'bid', seat: 0, amount: 1500 }],
    ['bid $ 60 Baltic Avenue', { type: 'bid', seat: 0, amount: 60, square: 3 }],
    [
      'offer Bo give Baltic Avenue + $100 get 39 + card',
      { type: 'offer', seat: 0, to: 1, give: items(100, [3]), get: items(0, [39], 1) },
    ],
    ['offer Zoë Ann get card+card', { type: 'offer', seat: 0, to: 2, give: items(), get: items(0, [], 2) }],
    ['counter GET 5 give £20', { type: 'counter', seat: 0, give: items(20), get: items(0, [5]) }],
  ])('%j is read', (text, command) => expect(valueOf(parseCommand(text, table))).toEqual(command));

  test.each([
    ['', 'The command is missing'],
    ['rol', 'Did you mean roll?'],
    ['roll 6', 'Nothing may follow roll'],
    ['pay 50', 'Write pay-fine to leave jail'],
    ['build', 'Say which square'],
    ['bid', 'Say how much'],
    ['Bob: roll', 'Did you mean Bo?'],
    ['offer give 3', 'Say who to'],
    ['offer Bo give 100', 'write it with its sign'],
    ['offer Bo give 3 +', 'Say what to give'],
    ['offer Bo give 3 give 5', 'each half once'],
  ])('%j is refused: %s', (text, cause) =>
    expect(problemOf(parseCommand(text, table)).message).toContain(cause),
  );

  test('of every kind reads back as itself, by index or by name, in random games', () => {
    const untried = new Set(COMMAND_TYPES);
    for (let seed = 0; seed < 100 && untried.size > 0; seed++) {
      const record = playChecked(seed);
      const state = foldRecord(record, 0);
      const commands = record.entries.map(({ command }) => command);
      for (const { type } of commands) untried.delete(type);
      for (const names of [false, true]) {
        const spelt = commands.map((command) => formatMove(command, state, { names }));
        expect(spelt.map((text) => valueOf(parseCommand(text, state)))).toEqual(commands);
      }
    }
    expect([...untried]).toEqual([]);
  });
});

describe('completion', () => {
  const { state } = given({
    players: [
      { name: 'Ada', owns: holding([1, 3, 5]) },
      { name: 'Bo', owns: holding([39]) },
    ],
  });

  test.each([
    ['r', ['resign', 'roll']],
    ['build ', ['build Baltic Avenue', 'build Mediterranean Avenue']],
    ['Bo: mortgage b', ['Bo: mortgage Boardwalk']],
    ['offer ', ['offer Bo']],
    ['offer Bo get b', ['offer Bo get Boardwalk']],
    ['buy', []],
  ])('of %j offers only what is legal', (text, lines) => {
    expect(completeCommand(text, state).toSorted()).toEqual(lines);
  });
});
