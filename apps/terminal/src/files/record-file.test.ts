import fs, { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playChecked } from '@freehold/engine/testing';
import { formatRecord } from '@freehold/formats';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RecordFile } from './record-file.ts';

const whole = playChecked(1);
const upTo = (count: number) => ({ header: whole.header, entries: whole.entries.slice(0, count) });

let folder: string;
let file: RecordFile;
const text = () => readFileSync(file.path, 'utf8');

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'freehold-'));
  file = new RecordFile(join(folder, 'game.jsonl'));
});
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
  file.close();
  rmSync(folder, { recursive: true });
});

/** Makes the next call write half of its text, and fail as a full disk does. */
function fillDisk(writer: 'appendFileSync' | 'writeFileSync') {
  const write = fs[writer];
  vi.spyOn(fs, writer).mockImplementationOnce((target, data) => {
    write(target, String(data).slice(0, 40));
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  syncBuiltinESMExports();
}

test('the file follows a record as it grows, shrinks and gains a note in its middle', () => {
  const note = { note: 'round-limit-set', maxRounds: 9 } as const;
  for (const record of [
    upTo(0),
    upTo(1),
    upTo(5),
    upTo(3),
    { ...whole, entries: [whole.entries[0], note] },
    upTo(4),
  ]) {
    file.save(record);
    expect(text()).toBe(formatRecord(record));
  }
  file.close();
  expect(readdirSync(folder)).toEqual(['game.jsonl']);
});

test('a step that half fits on the disk is taken out again, and the next save catches up', () => {
  file.save(upTo(2));
  fillDisk('appendFileSync');
  expect(() => file.save(upTo(3))).toThrow('no space');
  expect(text()).toBe(formatRecord(upTo(2)));
  file.save(upTo(4));
  expect(text()).toBe(formatRecord(upTo(4)));
});

test('a rewrite that fails leaves the old record, and no draft', () => {
  file.save(upTo(2));
  fillDisk('writeFileSync');
  expect(() => file.save(playChecked(2))).toThrow('no space');
  expect([text(), readdirSync(folder)]).toEqual([formatRecord(upTo(2)), ['game.jsonl', 'game.jsonl.lock']]);
});

test('a file that was deleted is written again, and one that was changed is left alone', () => {
  file.save(upTo(1));
  rmSync(file.path);
  file.save(upTo(2));
  expect(text()).toBe(formatRecord(upTo(2)));
  appendFileSync(file.path, 'mine');
  expect(() => file.save(upTo(3))).toThrow('something else has changed the file');
  expect(text()).toBe(`${formatRecord(upTo(2))}mine`);
});

test('undo in a record with other line endings cuts no line in half', () => {
  writeFileSync(file.path, formatRecord(upTo(3)).replaceAll('\n', '\r\n'));
  file.adopt(upTo(3));
  file.save(upTo(2));
  expect(text()).toBe(formatRecord(upTo(2)));
});
