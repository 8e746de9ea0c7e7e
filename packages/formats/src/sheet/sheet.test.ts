import { BOARDS, createPosition, verifyRecord, type Board } from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';
import { describe, expect, test } from 'vitest';
import { board, example, problemOf, refusalOf, valueOf } from '../../test/files.ts';
import { openBoard, parseBoard, readGame, readSheet } from '../index.ts';

const CSV = example('seaside.board.csv');
const seaside = await board(CSV);
const STANDARD = BOARDS['atlantic-city'];

type Rows = string[][];
const ROWS: Rows = CSV.trim()
  .split('\n')
  .map((line) => line.split(/,(?! )/).map((cell) => cell.replaceAll('"', '')));

function sheet(rows: Rows, separator = ','): string {
  const spelt = (cell) => (cell.includes(separator) ? `"${cell}"` : cell);
  return rows.map((cells) => cells.map(spelt).join(separator)).join('\n');
}

const headed = (headings: string): string => CSV.replace(/.*/, headings);
const withFigures = (spell: (figure: number) => string): Rows =>
  ROWS.map((cells) => cells.map((cell) => (/^\d+$/.test(cell) ? spell(Number(cell)) : cell)));

/** A board as a sheet, with 0 in the columns that do not apply. */
function rowsOf({ squares }: Board): Rows {
  return squares.map((square: Record<string, never>) => {
    const rents = square.rents ?? square.multipliers ?? [];
    const figures = [
      square.price,
      square.houseCost,
      ...[0, 1, 2, 3, 4, 5].map((level) => rents[level]),
      square.amount,
    ];
    return [
      square.name,
      square.kind,
      square.group ?? 'None',
      ...figures.map((figure) => String(figure ?? 0)),
    ];
  });
}

test('a sheet has a square for each row, and a game can be played on it', () => {
  expect(seaside.squares).toHaveLength(24);
  expect([5, 10, 13, 14, 22].map((index) => seaside.squares[index])).toEqual([
    { kind: 'railroad', name: 'Cliff Railway', group: 'railroad', price: 200, rents: [25, 75] },
    { kind: 'utility', name: 'Lighthouse', group: 'utility', price: 150, multipliers: [6] },
    { ...STANDARD.squares[19], name: 'The Parade, West' },
    { kind: 'bonus', name: 'Lucky Dip', amount: 50 },
    { kind: 'tax', name: 'Harbour Dues', amount: 0, percent: 10 },
  ]);
  const position = createPosition({ board: seaside, players: ['Ada', 'Bo'], options: { maxRounds: 20 } });
  expect(verifyRecord(playChecked(1, { position }))).toBeNull();
});

test.each([
  ['its kinds', (cells) => cells],
  ['no kinds', ([name, , ...rest]) => [name, '', ...rest]],
])('the standard board, as a sheet with %s, is itself', async (_, change) => {
  expect(await board(sheet([ROWS[0], ...rowsOf(STANDARD).map(change)]))).toEqual({
    ...STANDARD,
    name: 'custom',
  });
});

test.each([
  ['German', { chance: 'Ereignisfeld', 'go-to-jail': 'Gehe ins Gefängnis', 'free-parking': 'Frei Parken' }],
  ['Danish', { chance: 'Prøv lykken', jail: 'Fængsel', railroad: 'Rederi', 'go-to-jail': 'Gå i fængsel' }],
])('kinds may be in %s', async (_, words) => {
  const rows = rowsOf(STANDARD).map(([name, kind, ...rest]) => [name, words[kind] ?? kind, ...rest]);
  expect((await board(sheet([ROWS[0], ...rows]))).squares).toEqual(STANDARD.squares);
});

test('a group that is named for a colour in Danish has that colour', async () => {
  const swapped = { red: 'Grøn', green: 'Rød' };
  const rows = rowsOf(STANDARD).map((cells) => cells.with(2, swapped[cells[2]] ?? cells[2]));
  const colourOf = ({ groups }: Board, id: string) => groups.find((group) => group.id === id).color;
  expect(colourOf(await board(sheet([ROWS[0], ...rows])), 'Grøn')).toBe(colourOf(STANDARD, 'green'));
});

test('it gets the standard cards, less those that cannot work', async () => {
  const lost = ({ decks }: Board) =>
    STANDARD.decks.chance.map(({ id }) => id).filter((id) => !decks.chance.some((card) => card.id === id));
  expect(lost(seaside)).toEqual(['to-24', 'to-39']);
  const bare = await board(CSV.replace(/.*(jail|utility).*\n/g, ''));
  expect(lost(bare)).toEqual(['to-24', 'to-39', 'nearest-utility', 'go-to-jail', 'jail-free']);
});

test.each<[string, string | Uint8Array]>([
  [
    'semicolons and decimal commas',
    sheet(
      withFigures((figure) => figure.toLocaleString('de', { minimumFractionDigits: 2 })),
      ';',
    ),
  ],
  ['thousands commas', sheet(withFigures((figure) => `$${figure.toLocaleString('en')}`))],
  [
    'thousands spaces',
    sheet(
      withFigures((figure) => figure.toLocaleString('fr')),
      ';',
    ),
  ],
  ['exponents', sheet(withFigures((figure) => figure.toExponential().toUpperCase()))],
  ['tabs, in UTF-16', Buffer.from(`\ufeff${sheet(ROWS, '\t')}`.replaceAll('\n', '\r\n'), 'utf16le')],
  ['Windows-1252', Buffer.from(CSV, 'latin1')],
  ['a sep= line', `\ufeffsep=;\n${sheet(ROWS, ';')}`],
  ['a title and empty rows', `Our town, 2nd try\nPlayers: 2 to 6\n,,,\n${CSV.replaceAll('\n', '\n\n')},,,\n`],
  [
    'every cell in quotes, and spaces',
    ROWS.map((cells) => cells.map((cell) => `"${cell}"`).join(', ')).join('\n'),
  ],
  ['its columns in another order', sheet(ROWS.map((cells) => cells.toReversed()))],
  [
    'numbered rows and empty columns',
    sheet(ROWS.map((cells, place) => [place ? String(place) : '', ...cells, '', ''])),
  ],
  [
    'its rows sorted, and their positions',
    sheet([
      ['Position', ...ROWS[0]],
      ...ROWS.slice(1)
        .map((cells, place) => [String(place), ...cells])
        .sort((one, other) => one[1].localeCompare(other[1])),
    ]),
  ],
  ['a row of totals', `${CSV}Total,,,2500,,,,,,,,`],
  ['dashes in empty cells', sheet(ROWS.map((cells) => cells.map((cell) => cell || '-')))],
  [
    'the bars of Markdown',
    `| ${sheet(ROWS, ' | ').replaceAll('\n', ' |\n| ').replace('\n', '\n|---|:-:|\n')} |`,
  ],
  [
    'other headings',
    headed(
      'Property,Type,Colour,Cost ($),Cost per House,Base Rent,Rent (1 house),Two Houses,rent_3,House 4,With Hotel,Tax',
    ),
  ],
  [
    'other kinds',
    CSV.replaceAll(',street', ',Property')
      .replaceAll(',railroad,', ',Station,Stations')
      .replaceAll(',chest', ',Community Chest')
      .replace(',6,,', ',6x,,'),
  ],
])('a sheet is the same board with %s', async (_, content) => {
  expect(valueOf(await openBoard(content))).toEqual({ board: seaside, warnings: [] });
});

describe('money', () => {
  test.each([
    [(figure) => `£${figure}`, { currency: '£' }],
    [(figure) => `${figure},00 €`, { currency: '€', currencyAfter: true }],
    [(figure) => `kr. ${figure},-`, { currency: 'kr.' }],
  ])('has the sign of its cells', async (spell, sign) => {
    expect(await board(sheet(withFigures(spell), ';'))).toEqual({ ...seaside, ...sign });
  });

  const crowns = sheet(
    withFigures((figure) => (figure * 20).toLocaleString('da')),
    ';',
  );

  test('far from the standard is scaled, with a warning', async () => {
    const { board: scaled, warnings } = valueOf(await openBoard(crowns));
    expect(scaled.options).toEqual({ startingCash: 30_000, salary: 4000, jailFine: 1000, minimumBid: 20 });
    expect(scaled.decks.chest).toContainEqual(expect.objectContaining({ id: 'pay-1000', amount: 1000 }));
    expect(warnings).toMatchObject([{ code: 'assumed', message: expect.stringContaining('30,000') }]);
  });

  test('may be stated, in rows of two cells', async () => {
    expect(valueOf(await openBoard(`Starting cash;25.000\n${crowns}\nCurrency;kr`))).toMatchObject({
      board: { currency: 'kr', options: { startingCash: 25_000, salary: 4000 } },
      warnings: [],
    });
  });
});

test('groups have the colours that they name, and otherwise one that is spare', async () => {
  const { groups } = await board(CSV.replaceAll(',red', ',Purple').replaceAll(',orange', ',Old Town'));
  expect(groups.slice(-2)).toEqual([
    { id: 'Old Town', name: 'Old Town', color: '#d9529c' },
    { id: 'Purple', name: 'Purple', color: '#8250b5' },
  ]);
});

describe('a heading that is not known', () => {
  test('is named in a warning, if the board is whole without it', async () => {
    const noted = sheet(ROWS.map((cells, place) => [...cells, place ? 'nice' : 'Remarks']));
    const opened = await readGame('board: town.csv\nplayers: [Ada, Bo]', 'game.yaml', {
      seed: 1,
      readBoard: () => noted,
    });
    expect(valueOf(opened).warnings).toMatchObject([
      { file: 'town.csv', line: 1, message: expect.stringContaining('"Remarks"') },
    ]);
    expect(await readSheet(noted, { Remarks: 'ignore' })).toMatchObject({ board: seaside, warnings: [] });
  });

  test('is named in the error, if a column is missing, and can be explained', async () => {
    const odd = CSV.replace('price', 'Damage');
    expect(await readSheet(odd)).toMatchObject({
      board: null,
      problems: [{ line: 1, message: expect.stringMatching(/headed "price".*"Damage"/) }],
      unknownHeadings: [{ heading: 'Damage', samples: ['60', '200', '100'] }],
    });
    expect((await readSheet(odd, { Damage: 'price' })).board).toEqual(seaside);
  });

  test('may be every heading', async () => {
    const words = 'nimi,laji,ryhmä,hinta,talo,vuokra,yksi,kaksi,kolme,neljä,hotelli,summa'.split(',');
    const finnish = `Peli\n${headed(words.join())}`;
    expect((await readSheet(finnish)).unknownHeadings.map(({ heading }) => heading)).toEqual(words);
    const told = Object.fromEntries(words.map((word, place) => [word, ROWS[0][place] as never]));
    expect((await readSheet(finnish, told)).board).toEqual(seaside);
  });
});

describe('one column of 40 names', () => {
  const names = BOARDS.london.squares.map(({ name }) => name);
  const renamed = {
    ...STANDARD,
    name: 'custom',
    squares: STANDARD.squares.map((square, index) => ({ ...square, name: names[index] })),
  };

  test.each([
    ['alone', names.join('\n')],
    ['under a heading', sheet([['Name'], ...names.map((name) => [name])])],
    ['under a title', `London, 1936\n${names.join('\n')}`],
    ['under both', `London\n\nSquares\n${names.join('\n')}\n\n`],
    ['beside numbers', sheet(names.map((name, index) => [String(index + 1), name, '']))],
    [
      'beside numbers, under headings',
      sheet([['#', 'Street'], ...names.map((name, index) => [String(index), name])], ';'),
    ],
    ['as a numbered list', names.map((name, index) => `${index + 1}. ${name}`).join('\n')],
  ])('renames the standard board, %s', async (_, text) => {
    expect(valueOf(await openBoard(text))).toEqual({ board: renamed, warnings: [] });
  });

  test('says so when a first line could be a title or a name', async () => {
    expect(
      valueOf(await openBoard(['Home', 'Front Door', ...names.slice(1)].join('\n'))).warnings,
    ).toMatchObject([{ line: 1, message: expect.stringContaining('"Home" is taken for a title') }]);
  });

  test.each([
    [['name', ...names.slice(1)], 'has 39 names'],
    [[...names, 'One More'], 'has 41 names'],
    [names.with(3, 'Mayfair'), 'both deeds called Mayfair'],
    [['name;hinta', ...names.map((name) => `${name};60`)], '"hinta"'],
  ])('is refused rather than shifted or half read', async (lines, cause) => {
    expect(problemOf(await parseBoard(lines.join('\n'))).message).toContain(cause);
  });
});

test.each([
  ['brown,60', 'brown,ca. 60', 3, '"price" of Whelk Alley must be a whole amount'],
  ['brown,60', 'brown,60.5', 3, 'not "60.5"'],
  [/brown,60([^]*)brown,60/, 'brown,£60$1brown,€60', 5, "the sheet's money is £"],
  ['2,10,30', '2,,30', 3, '"1 house" is empty for Whelk Alley'],
  ['1700,2000', '1700,2,000', 25, 'needs quotes'],
  ['"The Parade, West"', '"The Parade, West', 15, 'quotation mark'],
  ['utility', 'utilty', 12, 'Did you mean utility?'],
  ['Lucky Dip,bonus', 'Lucky Dip,', 16, 'not clear what "Lucky Dip" is'],
  ['Lock-up,jail', 'Lock-up,blank', 20, 'there is no jail'],
  ['25,75', '25,', 7, 'needs 2 rents'],
  ['house cost', 'price', 1, 'Columns D and E are both "price"'],
  [/.*\n/, '', 2, 'no headings'],
  [/\n[^]*/, '', 1, '8 to 120 squares, not 0'],
  [/$/, 'Field,blank\n'.repeat(2000), 1001, '1,000 rows'],
])('a sheet with %s changed is refused with its line and cause', async (from, to, line, cause) => {
  expect(problemOf(await parseBoard(CSV.replace(from, to)))).toMatchObject({
    line,
    message: expect.stringContaining(cause),
  });
});

test('every row that is wrong is told', async () => {
  const { problems } = await readSheet(CSV.replaceAll('chest', 'bottle'));
  expect(problems.map(({ line }) => line)).toEqual([4, 23]);
});

test('a workbook is told to be saved as CSV, and a sheet is no game', async () => {
  const workbook = Buffer.from('PK\x03\x04\x14\0\x06\0xl/workbook.xml');
  for (const { message } of [problemOf(await parseBoard(workbook)), await refusalOf(workbook)])
    expect(message).toContain('as CSV');
  expect((await refusalOf(CSV)).code).toBe('not-a-game');
});

test('a sheet that is all in Danish is read, with its colours', async () => {
  const danish = headed('Navn,Type,Farve,Pris,Huspris,Leje,1 hus,2 huse,3 huse,4 huse,Hotel,Beløb')
    .replaceAll(',railroad', ',rederi')
    .replace(',jail', ',fængsel')
    .replace(',go to jail', ',gå i fængsel')
    .replaceAll(',chance', ',prøv lykken')
    .replaceAll(',red,', ',rød,');
  const { squares, groups } = await board(danish);
  expect(squares.map(({ kind }) => kind)).toEqual(seaside.squares.map(({ kind }) => kind));
  expect(groups.find(({ id }) => id === 'rød').color).toBe(
    seaside.groups.find(({ id }) => id === 'red').color,
  );
});
