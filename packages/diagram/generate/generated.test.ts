import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAYOUT_SETS } from '../src/picture/layouts.generated.ts';
import { generatedDocuments } from './documents.ts';
import { layOut } from './lay-out.ts';
import { fingerprintOf, layoutPlan } from './layout-plan.ts';

const STALE = 'Stale: run `npm run chart`.';

test("the stored layouts are of today's machine", async () => {
  const plan = layoutPlan();
  const stored = readFileSync(new URL('../src/picture/layouts.generated.ts', import.meta.url), 'utf8');
  expect(stored.split('\n', 1)[0], STALE).toContain(fingerprintOf(plan));
  expect(LAYOUT_SETS.at(-1).panels['turn ready'], STALE).toEqual(
    await layOut(plan.at(-1).graphs['turn ready']),
  );
});

test("the pictures in the docs are of today's machine", () => {
  for (const [file, content] of generatedDocuments())
    expect(readFileSync(file, 'utf8') === content, STALE).toBe(true);
});
