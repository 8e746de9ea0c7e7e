import { deflateSync } from 'node:zlib';
import { createPosition } from '@freehold/engine';
import { given, playChecked } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { formatLink, formatRecord, LIMITS, parseLink } from '../index.ts';

const { record } = given({ players: ['Ádá 🎩', 'Bo'], dice: [[2, 3]] }).after('roll', 'buy', 'end');
const link = await formatLink(record);
const packed = (content) => `v1.${deflateSync(content).toString('base64url')}`;
const gameIn = async (fragment) => (await parseLink(fragment)).value.record;

test('a link holds the whole game, in characters that need no escaping', async () => {
  expect(link).toMatch(/^v1\.[\w-]+$/);
  expect(await gameIn(`#${link}`)).toEqual(record);
});

test('a link is the record in zlib format and base64url, whichever program packed it', async () => {
  expect(await gameIn(packed(formatRecord(record)))).toEqual(record);
});

test('the fragment of a link to the static site is read too', async () => {
  expect(await gameIn(`#/replay?step=3#${link}`)).toEqual(record);
});

test('a link survives being wrapped in a message', async () => {
  const wrapped = `${link.slice(0, 70)}\r\n ${link.slice(70, 140)}%0A${link.slice(140)}).`;
  expect(await gameIn(wrapped)).toEqual(record);
});

test('a game that is too long gets no link', async () => {
  const position = createPosition({
    rules: 'movement',
    players: ['Ada', 'Bo'],
    options: { maxRounds: 3000 },
  });
  const long = playChecked(1, { position, choose: ({ wait }) => ({ type: 'roll', seat: wait.seat }) });
  expect(await formatLink(long)).toBeNull();
});

test.each([
  ['cut short', link.slice(0, -40), 'damaged-record'],
  ['cut at its check sum', link.slice(0, -3), 'damaged-record'],
  ['mistyped', `${link.slice(0, 900)}${link[900] === 'A' ? 'B' : 'A'}${link.slice(901)}`, 'damaged-record'],
  ['empty', 'v1.', 'damaged-record'],
  ['not a record', packed('hello\n'), 'damaged-record'],
  ['not a link', 'section-2', 'bad-syntax'],
  ['of a later version', link.replace('v1', 'v2'), 'newer-version'],
  ['far too long', `v1.${'A'.repeat(3 * LIMITS.linkLength)}`, 'past-limit'],
  ['small, but vast when unpacked', packed(Buffer.alloc(40_000_000, ' ')), 'past-limit'],
])('a link that is %s is refused', async (_, fragment, code) => {
  expect((await parseLink(fragment)).problem.code).toBe(code);
});
