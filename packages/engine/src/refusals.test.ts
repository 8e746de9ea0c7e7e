import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const found = (pattern, text) => new Set([...text.matchAll(pattern)].map(([, code]) => code));

test('every refusal is named, with all its figures, by a test beside the rules', () => {
  const tests = readdirSync(new URL('rules', import.meta.url)).filter((file) => file.endsWith('.test.ts'));
  const named = found(/\.toEqual\(\{\s*code: '([^']+)'/g, tests.map((file) => read(`rules/${file}`)).join());
  expect(named).toEqual(found(/code: '([^']+)'/g, read('refusals.ts')));
  expect(named).toContain('not-now');
});
