import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMPILED_FILE, compileChart } from './compile.ts';

test("the compiled chart is today's", () => {
  expect(readFileSync(COMPILED_FILE, 'utf8') === compileChart(), 'Stale: run `npm run chart`.').toBe(true);
});
