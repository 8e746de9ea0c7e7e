import { expect, test } from 'vitest';
import { problemOf, refusalOf, stateOf } from '../test/files.ts';
import { LIMITS, parseBoard, parseRecord } from './index.ts';

const PLAYERS = 'players: [Ada, Bo]\n';
const laughs = Array.from(
  { length: 9 },
  (_, level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
);

test.each([
  ['size', PLAYERS.padEnd(LIMITS.documentBytes + 1), '4 MB at most'],
  ['values', `${PLAYERS}dice: [${'1,'.repeat(LIMITS.tokens / 2)}]`, '500,000 keys, values'],
  ['nested brackets', `${PLAYERS}dice: ${'['.repeat(100_000)}`, 'nested 20 deep'],
  ['nested lists', `${PLAYERS}dice:\n  ${'- '.repeat(100_000)}1`, 'nested 20 deep'],
  ['aliases', `${PLAYERS}dice: [&a [1, 2]${', *a'.repeat(LIMITS.aliases + 1)}]`, '1,000 aliases'],
  ['aliases of aliases', `${PLAYERS}a0: &a0 x\n${laughs.join('\n')}`, '100,000 values'],
  ['a name', `players: [Ada, ${'x'.repeat(LIMITS.playerName + 1)}]`, '40 characters'],
  ['cash', `players: [Ada, { name: Bo, cash: ${LIMITS.amount + 1} }]`, '1,000,000,000'],
  ['a command', `${PLAYERS}moves: [build ${'x'.repeat(LIMITS.commandLength)}]`, '10,000 characters'],
])('a position past the limit on %s is told the limit', async (_, text, limit) => {
  expect((await refusalOf(text)).message).toContain(limit);
});

test('a position at the limits opens', async () => {
  const name = '🎩'.repeat(LIMITS.playerName);
  const dice = `dice: [&a [1, 2]${', *a'.repeat(LIMITS.aliases)}]`;
  const { players } = await stateOf(`players: [Ada, { name: ${name}, cash: ${LIMITS.amount} }]\n${dice}`);
  expect(players[1]).toMatchObject({ name, cash: LIMITS.amount });
});

test.each([
  ['squares', { squares: Array(LIMITS.squares + 1).fill({ kind: 'blank' }) }],
  [
    'cards',
    { extends: 'london', decks: { chest: Array(LIMITS.cardsInDeck + 1).fill({ effect: 'go-to-jail' }) } },
  ],
  ['a name', { extends: 'london', rename: { 1: 'x'.repeat(LIMITS.name + 1) } }],
])('a board past the limit on %s is refused', async (_, file) => {
  expect(problemOf(await parseBoard(JSON.stringify(file))).code).toBe('past-limit');
});

test('a record that is too large is refused unread', () => {
  expect(problemOf(parseRecord(new Uint8Array(LIMITS.recordBytes + 1))).message).toContain('200 MB at most');
});
