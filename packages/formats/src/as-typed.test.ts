import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { board, example, game, problemOf, refusalOf } from '../test/files.ts';
import { checkName, cleanName, parseBoard } from './index.ts';

const playersOf = async (text) => (await game(text)).header.position.players;
const ada = (keys, file = '') => `${file}\nplayers:\n  - name: Ada\n    ${keys}\n  - Bo`;
const deed = (square, level = 0, mortgaged = false) => ({ square, level, mortgaged });

describe('a position in the words of show', () => {
  test('has a visit to jail, a count of jail cards and a line of deeds', async () => {
    const file = readFileSync(new URL('../fixtures/frozen/typed-position.yaml', import.meta.url));
    const [player] = await playersOf(file);
    expect(player).toMatchObject({
      at: 10,
      inJail: false,
      jailCards: ['chance'],
      owns: [deed(37, 2), deed(39, 3)],
    });
  });

  test.each([
    ['The Angel, Islington', [deed(6)]],
    ['[The Angel, Islington, Strand]', [deed(6), deed(21)]],
    ['Strand, The Angel, Islington (mortgaged), 5,', [deed(21), deed(6, 0, true), deed(5)]],
    ['[Park Lane (a hotel), Mayfair (4 houses)]', [deed(37, 5), deed(39, 4)]],
  ])('owns: %s', async (typed, owns) => {
    expect((await playersOf(ada(`owns: ${typed}`, 'board: london')))[0].owns).toEqual(owns);
  });

  test('leaves a square whose own name looks like those words as it is', async () => {
    const renamed = 'board: { extends: london, rename: { 1: "Bow, Vine", 3: Inn (a hotel), 8: In Jail } }';
    const [player] = await playersOf(ada('at: in jail\n    owns: ["Bow, Vine", Inn (a hotel)]', renamed));
    expect(player).toMatchObject({ at: 8, inJail: false, owns: [deed(1), deed(3)] });
  });

  test('takes counted jail cards from those that nobody names', async () => {
    const players = 'players: [{ name: Ada, jailCards: 1 }, { name: Bo, jailCards: chance }]';
    expect((await playersOf(players)).map(({ jailCards }) => jailCards)).toEqual([['chest'], ['chance']]);
  });

  test.each([
    ['jailCards: 3', 'The decks have 2 jail cards left, not 3.'],
    ['owns: Boardwalk, Narnia', 'no square called "Narnia"'],
    ['owns: Boardwalk (2 houses)', 'also owns Park Place'],
  ])('%s is refused with its line', async (keys, cause) => {
    expect(await refusalOf(ada(keys))).toMatchObject({ line: 4, message: expect.stringContaining(cause) });
  });
});

describe('a slip in the syntax is told in plain words, at the line that has it', () => {
  const POSITION = 'players:\n  - name: Ada\n    cash: 5\n  - Bo\nseed: 1\nturn: Ada\n';
  test.each([
    [POSITION.replace('Ada', '"Ada'), 2, 'a " on this line is never closed'],
    [POSITION.replace('Bo', "'Tis Bo"), 4, "a ' on this line is never closed"],
    [POSITION.replace('Bo', '{ name: Bo'), 4, 'a { on this line is never closed'],
    [POSITION.replace('- Bo', 'Bo'), 4, 'lacks a dash'],
    [POSITION.replace('seed:', 'seed'), 5, 'needs a colon'],
    [POSITION.replace('Bo', '@bo'), 4, 'in quotes'],
    [`board: "C:\\Users\\town.yaml"\n${POSITION}`, 1, 'backslash'],
    ['{\n"turn": "Ada,\n"players": ["Ada", "Bo"]\n}', 2, 'a " on this line is never closed'],
    ['{\n"players": ["Ada", "Bo",\n"seed": 1\n}', 2, 'a [ on this line is never closed'],
    ['{"players": [\n{"name": "Ada"}\n{"name": "Bo"}\n]}', 3, 'a comma is missing'],
  ])('%j', async (text, line, cause) => {
    expect(await refusalOf(text)).toMatchObject({
      code: 'bad-syntax',
      line,
      message: expect.stringContaining(cause),
    });
  });
});

describe('the kind of a file', () => {
  test.each([
    ['name: Town\nextend: london', 'not-a-game'],
    ['sqares: []', 'not-a-game'],
    ['name: Friday\nrules: simple\nplayer: [Ada, Bo]', 'unknown-key'],
  ])('%j goes by its keys, misspelt or not', async (text, code) => {
    expect((await refusalOf(text)).code).toBe(code);
  });

  test.each([
    ['TOML or INI', '# Mine\nname = "Town"\n[rename]'],
    ['XML or HTML', '<?xml version="1.0"?>\n<board/>'],
    ['rich text', '{\\rtf1\\ansi extends: london}'],
  ])('%s is named, as a board and as a position', async (format, text) => {
    for (const { message } of [problemOf(await parseBoard(text)), await refusalOf(text)])
      expect(message).toContain(`This looks like ${format}.`);
  });

  test('a record or a letter is no board', async () => {
    expect(problemOf(await parseBoard(example('classic-game.jsonl'))).message).toContain(
      'the record of a game',
    );
    expect(problemOf(await parseBoard('Dear diary')).message).toContain('This is not a board file');
  });
});

describe('a name', () => {
  test('loses the direction marks that it was pasted with, in a form and in a file', async () => {
    const pasted = '\u202b\u200fדנה\u202c';
    expect([checkName(pasted), cleanName(pasted)]).toEqual([null, 'דנה']);
    expect((await playersOf(`players: [${pasted}, Bo]\nturn: ${pasted}`))[0].name).toBe('דנה');
    expect((await board(`extends: london\nrename: { 1: ${pasted} }`)).squares[1].name).toBe('דנה');
  });

  test.each(['\u3164', '\uffa0 \u115f', '\u2800'])(
    '%j draws as nothing, so only a file may hold it',
    async (name) => {
      expect(checkName(name).message).toContain('invisible');
      expect((await playersOf(`players: [${name}, Bo]`))[0].name).toBe(name);
    },
  );

  test('may not differ from another only by what is unseen, but may hold joiners', () => {
    expect(checkName('Ada\u3164', ['Ada']).message).toContain('already taken');
    expect(['👩‍🚀', '❤️', 'علی‌رضا', '한'].map((name) => checkName(name, ['Ada']))).toEqual(
      Array(4).fill(null),
    );
  });
});
