import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { factsOf, foldRecord, RULES_REVISION, verifyRecord } from '@freehold/engine';
import { expect, test } from 'vitest';
import { board, FACT_KEYS, game } from '../test/files.ts';
import { showJson } from './index.ts';
import { writeJson } from './text/write-document.ts';

// What users have stored must open for ever. Drop a record, a position file or a *.board.* file into fixtures/frozen,
// and the next run stores what it comes to in results/. Never edit either afterwards.
const folder = new URL('../fixtures/frozen/', import.meta.url);
const files = readdirSync(folder).filter((file) => file !== 'results');
const boards = files.filter((file) => file.includes('.board.'));
const games = files.filter((file) => !boards.includes(file));
const read = (file) => readFileSync(new URL(file, folder));

function expectStored(file, result) {
  const path = fileURLToPath(new URL(`results/${file}.json`, folder));
  return expect(`${writeJson(result)}\n`).toMatchFileSnapshot(path);
}

test.each(games)('%s folds to its stored result', async (file) => {
  const record = await game(read(file));
  const { step } = foldRecord(record);
  // What is legal is for today's rules to say.
  const shownAt = (at) => ({ ...showJson(foldRecord(record, at)), legal: undefined });
  await expectStored(file, [0, Math.floor(step / 2), step].map(shownAt));
});

test.each(games)('%s verifies, unless the rules have been revised since', async (file) => {
  const record = await game(read(file));
  expect(record.header.revision === RULES_REVISION ? verifyRecord(record) : null).toBeNull();
});

test.each(boards)('%s is its stored board, whatever the words of its cards', async (file) => {
  const { decks, ...ring } = await board(read(file));
  const cards = [...decks.chance, ...decks.chest].map((card) => ({ ...card, text: undefined }));
  await expectStored(file, { ...ring, cards });
});

test('the frozen records hold every rule set, fact and note', async () => {
  const records = await Promise.all(
    games.filter((file) => file.endsWith('.jsonl')).map((file) => game(read(file))),
  );
  const found = (pick) => new Set(records.flatMap(pick));
  expect(found(({ header }) => header.position.rules)).toEqual(new Set(['classic', 'simple', 'movement']));
  expect(found((record) => factsOf(record).map(({ type }) => type))).toEqual(new Set(FACT_KEYS.keys()));
  expect(found(({ entries }) => entries.flatMap(({ note }) => note ?? []))).toEqual(
    new Set(['seat-changed', 'round-limit-set', 'seed-revealed']),
  );
});
