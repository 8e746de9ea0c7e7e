import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fuzz } from './fuzz.ts';
import { TARGETS } from './targets.ts';

const FAULTS_SHOWN = 5;

const [inputs = 10_000, firstSeed = 0] = process.argv.slice(2).map(Number);
if (![inputs, firstSeed].every(Number.isSafeInteger) || inputs < 1) {
  console.error(
    'Give the inputs for each parser, and perhaps a first seed, such as: npm run fuzz -- 500 7000',
  );
  process.exit(2);
}

let folder: string | undefined;
for (const [name, target] of Object.entries(TARGETS)) {
  const { accepted, slowestMs, faults } = await fuzz(target, inputs, firstSeed);
  console.log(
    `${name}: ${inputs} inputs, ${accepted} accepted, ${faults.length} faults, slowest ${Math.round(slowestMs)} ms`,
  );
  for (const { seed, input, error } of faults.slice(0, FAULTS_SHOWN)) {
    folder ??= mkdtempSync(join(tmpdir(), 'freehold-fuzz-'));
    const path = join(folder, `${name}-${seed}.txt`);
    writeFileSync(path, input);
    console.log(path, error instanceof Error ? error.stack?.slice(0, 700) : error);
    process.exitCode = 1;
  }
}
