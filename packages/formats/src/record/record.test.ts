import { readFileSync } from 'node:fs';
import { given } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { problemOf, valueOf } from '../../test/files.ts';
import { formatEntry, formatHeader, formatRecord, parseRecord, readGame } from '../index.ts';

const { record } = given({ players: ['Zoë', 'Bo'], dice: [[1, 2]] }).after('roll', 'buy', 'end');
const text = formatRecord(record);
const lines = text.split(/(?<=\n)/);

test('a record is its header with each step appended', () => {
  const appended = record.entries.map((entry) => formatEntry(entry, record.header.position));
  expect(lines).toEqual([formatHeader(record.header), ...appended]);
  expect(JSON.parse(lines[2])).toMatchObject({ step: 2, player: 'Zoë', command: 'buy' });
  expect(valueOf(parseRecord(text))).toEqual({ record, warnings: [], lineOfStep: [1, 2, 3, 4] });
});

test('cut at any byte of its last step, a record loses that step alone, with a warning', () => {
  const bytes = Buffer.from(text);
  for (let end = bytes.length - Buffer.byteLength(lines[3]) + 1; end < bytes.length - 1; end++) {
    const { record: read, warnings } = valueOf(parseRecord(bytes.subarray(0, end)));
    expect(read.entries).toEqual(record.entries.slice(0, 2));
    expect(warnings).toMatchObject([{ code: 'torn-line', line: 4 }]);
  }
});

test.each([
  ['a cut header', lines[0].slice(0, 500), 1, 'not whole JSON'],
  ['no header', lines.slice(1).join(''), 1, 'not the header'],
  ['a cut line before the last', lines.with(2, '{"step":2,\n').join(''), 3, 'not whole JSON'],
  ['a missing step', lines.toSpliced(2, 1).join(''), 3, 'Step 2 should come here, not step 3'],
  ['a repeated step', text + lines[3], 5, 'Step 4 should come here'],
  ['an unknown fact', text.replace('"moved"', '"flew"'), 2, 'no fact called "flew"'],
  ['an unknown player', text.replace('"player":"Zoë"', '"player":"Cy"'), 2, 'no player called "Cy"'],
  ['a square off the board', text.replace('"to":3,', '"to":40,'), 2, 'from 0 to 39'],
  ['a wait for nothing open', text.replace('"to":"end"', '"to":"bid"'), 3, 'needs an open auction'],
  [
    'a program in a seat',
    `${text}{"note":"seat-changed","seat":0,"bot":"exec:cat"}\n`,
    5,
    'Only the command line',
  ],
  ['nothing in it', '\n', 1, 'empty'],
])('a record with %s is refused with its line', (_, damaged, line, cause) => {
  expect(problemOf(parseRecord(damaged))).toMatchObject({
    code: 'damaged-record',
    line,
    message: expect.stringContaining(cause),
  });
});

test('a record from a newer version is refused as that, whatever else is new in it', () => {
  const newer = text.replace('"version":1', '"version":3,"clock":{}');
  expect(problemOf(parseRecord(newer))).toMatchObject({ code: 'newer-version', line: 1 });
});

test('a record is of version 1, with no option that that lacks, unless it uses one', () => {
  const headerOf = (options) => JSON.parse(formatRecord(given({ players: ['Ada', 'Bo'], options }).record));
  const [usual, fast] = [headerOf({ speedDie: false, mortgages: true }), headerOf({ speedDie: true })];
  const released = JSON.parse(
    readFileSync(new URL('../../fixtures/frozen/classic.jsonl', import.meta.url), 'utf8').split('\n')[0],
  );
  expect([usual.version, Object.keys(usual.position.options)]).toEqual([
    1,
    Object.keys(released.position.options),
  ]);
  expect([fast.version, fast.position.options]).toEqual([2, { ...usual.position.options, speedDie: true }]);
});

test('a record played by a later revision of the rules still opens', () => {
  expect(valueOf(parseRecord(text.replace('"revision":1', '"revision":9'))).record.entries).toEqual(
    record.entries,
  );
});

test('minus zero is zero', () => {
  expect(valueOf(parseRecord(text.replaceAll('"seat":0', '"seat":-0'))).record).toEqual(record);
});

test('what a file holds tells a record from a position, whatever its name', async () => {
  expect(valueOf(await readGame(text, 'GAME.YAML', { seed: 1 })).kind).toBe('record');
  expect(valueOf(await readGame('{"players": ["Ada", "Bo"]}', 'game.jsonl', { seed: 1 })).kind).toBe(
    'position',
  );
});
