import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isLocked, lock } from './lock.ts';

const HOST = encodeURIComponent(hostname());

function recordClaimedBy(claim?: string, touched = new Date()): string {
  const folder = mkdtempSync(join(tmpdir(), 'freehold-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'game.jsonl');
  if (!claim) return path;
  mkdirSync(`${path}.lock`);
  writeFileSync(join(`${path}.lock`, claim), '');
  utimesSync(join(`${path}.lock`, claim), touched, touched);
  return path;
}

test('a lock is held once, and leaves nothing behind', () => {
  const path = recordClaimedBy();
  const release = lock(path);
  expect(isLocked(path)).toBe(true);
  expect(() => lock(path)).toThrow('open in another Freehold');
  release();
  expect(readdirSync(join(path, '..'))).toEqual([]);
});

test.each([
  ['a living process', `${process.ppid}-0@${HOST}`],
  ['another machine', '77-0@elsewhere'],
])('the claim of %s holds', (_, claim) => {
  const path = recordClaimedBy(claim);
  expect(() => lock(path)).toThrow(`process ${parseInt(claim)}`);
  expect(readdirSync(`${path}.lock`)).toEqual([claim]);
});

test.each([
  ['a process that has ended', `${spawnSync(process.execPath, ['-e', '0']).pid}-0@${HOST}`, new Date()],
  ['a process whose number has been given out again', `${process.ppid}-999999999999@${HOST}`, new Date()],
  ['a process from before the machine started', `${process.ppid}-0@${HOST}`, new Date(0)],
  ['a machine that has fallen silent', '77-0@elsewhere', new Date(Date.now() - 60_000)],
])('the claim of %s clears itself', (_, claim, touched) => {
  const path = recordClaimedBy(claim, touched);
  expect(isLocked(path)).toBe(false);
  lock(path)();
  expect(readdirSync(join(path, '..'))).toEqual([]);
});
