import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { EXAMPLES, formatPositionFile } from './index.ts';
import { SCHEMAS } from './schemas.ts';
import { example, game } from '../test/files.ts';
import { writeJson } from './text/write-document.ts';

const ajv = new Ajv({ strict: false });
const fitsPosition = ajv.compile(SCHEMAS['position.schema.json']);
const fitsBoard = ajv.compile(SCHEMAS['board.schema.json']);

// To write the files afresh: npx vitest run packages/formats/src/schemas.test.ts --update
test.each(Object.keys(SCHEMAS))('schemas/%s is what the readers accept today', async (file) => {
  await expect(`${writeJson(SCHEMAS[file])}\n`).toMatchFileSnapshot(`../../../schemas/${file}`);
});

test.each(EXAMPLES.filter(({ kind }) => kind !== 'record').filter(({ file }) => !file.endsWith('.csv')))(
  'an editor accepts $file',
  ({ file, kind }) => {
    const fits = kind === 'board' ? fitsBoard : fitsPosition;
    fits(parse(example(file)));
    expect(fits.errors).toBeNull();
  },
);

test('an editor accepts a converted record, and the position of every case that is valid', async () => {
  expect(fitsPosition(parse(formatPositionFile(await game(example('classic-game.jsonl')))))).toBe(true);
  const cases = readFileSync(new URL('../fixtures/cases/classic.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  expect(cases.filter((line) => !fitsPosition(JSON.parse(line).position))).toEqual([]);
});

test('an editor marks an unknown key, a wrong kind of value and an unknown kind of square', () => {
  expect(fitsPosition({ players: [{ name: 'Ada', money: 5 }, 'Bo'] })).toBe(false);
  expect(fitsPosition({ players: ['Ada', 'Bo'], options: { auctions: 3 } })).toBe(false);
  expect(fitsBoard({ squares: [{ kind: 'casino' }] })).toBe(false);
});
