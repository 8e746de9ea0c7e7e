import { describe, expect, test } from 'vitest';
import { board, example, game, stateOf } from '../../test/files.ts';
import { formatPositionFile, formatRecord } from '../index.ts';

const YAML = `rules: classic
options:
  auctions: false
players:
  - name: Zoë
    cash: 1400
    owns: [Boardwalk]
  - Bo
dice: [[1, 2]]
moves:
  - Zoë: roll
  - Zoë: buy
`;
const record = await game(YAML);
const JSON_TEXT = formatPositionFile(record, 'json');
const RECORD = formatRecord(record);

const WINDOWS_1252 = {
  '€': '\x80',
  '‘': '\x91',
  '’': '\x92',
  '“': '\x93',
  '”': '\x94',
  '–': '\x96',
  '—': '\x97',
};
const SAVED = {
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big end first': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le'),
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[€‘’“”–—]/g, (mark) => WINDOWS_1252[mark]),
      'latin1',
    ),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'bare CR': (text) => text.replaceAll('\n', '\r'),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
  'no final newline': (text) => text.trimEnd(),
  'spaces at the ends of lines': (text) => text.replaceAll('\n', ' \t\n'),
  'a Markdown fence': (text) => `\`\`\`yaml\n${text}\`\`\`\n`,
  'accents decomposed': (text) => text.normalize('NFD'),
  'keys in capitals': (text) =>
    text.replace(/\b(name|players|dice|kind|price|step)(?="?:)/g, (key) => key.toUpperCase()),
  'numbers in quotes': (text) => text.replace(/\b((?:cash|price|seat)"?: ?)(\d+)/g, '$1"$2"'),
};

describe.each([
  ['a YAML position', YAML, game],
  ['a JSON position', JSON_TEXT, game],
  ['a record', RECORD, game],
  ['a board', example('harbour.board.yaml').replace('Pie Corner', 'Café Corner'), board],
])('%s is the same', (_, text, read) => {
  test.each(Object.keys(SAVED))('with %s', async (form) => {
    expect(SAVED[form](text)).not.toEqual(text);
    expect(await read(SAVED[form](text))).toEqual(await read(text));
  });
});

test.each([
  ['cash: 1400', 'cash: $1,400'],
  ['cash: 1400', 'cash:   " 1400 "'],
  ['name: Zoë\n    cash: 1400\n    owns: [Boardwalk]', '{ name: Zoë, cash: $1,400, owns: [Boardwalk] }'],
  ['auctions: false', 'auctions: No'],
  ['rules: classic', 'rules: CLASSIC'],
  ['rules: classic', '---\nrules:\nturn: ""\npot: ~ # none yet'],
  ['[Boardwalk]', 'boardwalk'],
  ['- Zoë: buy', '- ZOE :  Buy'],
  ['- Zoë: buy', '- "Zoë: buy"'],
  ['  - Bo', '\u00a0\u00a0- Bo'],
])('%j may be typed %j', async (clean, typed) => {
  expect(await game(YAML.replace(clean, () => typed))).toEqual(record);
});

test('between braces, commas group the thousands of an amount only where no space follows them', async () => {
  const cashIn = async (keys) => (await stateOf(`players: [{ name: Ada, ${keys} }, Bo]`)).players[0].cash;
  expect(await cashIn('cash: 1,000,000')).toBe(1_000_000);
  expect(await cashIn('cash: 1,500, at: 3')).toBe(1500);
  await expect(cashIn('cash: 1, 500')).rejects.toThrow('"500" is unknown');
});

test('a file may be indented with tabs, but not with tabs here and spaces there', async () => {
  expect(await game(YAML.replaceAll('  ', '\t'))).toEqual(record);
  await expect(game(YAML.replace('    cash', '\tcash'))).rejects.toThrow('Line 6: This is not valid YAML');
});

test('JSON may have comments and trailing commas', async () => {
  const loose = (text) =>
    `// mine\n${text.replace('"rules"', '/* the "full" game */ "rules"').replace(/}\n$/, ',} // done\n')}`;
  expect(await game(loose(JSON_TEXT))).toEqual(record);
  expect(await game(loose(RECORD))).toEqual(record);
});
