// Runs every check, side by side where they cannot disturb each other, and counts checks and tests together.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../scripts/run.js';

const totals = { passed: 0, failed: 0, skipped: 0 };
const failures = [];

/** Runs a script of package.json. Its output is held back, and shown only on failure, unless it is `live`. */
async function runScript(script, { words = [], live = false } = {}) {
  const started = performance.now();
  const child = spawn('npm', ['run', '--silent', script, '--', ...words], {
    cwd: root,
    stdio: live ? 'inherit' : ['ignore', 'pipe', 'pipe'],
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');

  const passed = status === 0;
  console.log(
    `${passed ? 'ok    ' : 'FAILED'} ${script} (${Math.round((performance.now() - started) / 1000)} s)`,
  );
  if (!passed) {
    process.stdout.write(Buffer.concat(output));
    failures.push(script);
  }
  return passed;
}

async function check(...scripts) {
  for (const script of scripts) totals[(await runScript(script)) ? 'passed' : 'failed'] += 1;
}

async function test(script, ...words) {
  const folder = mkdtempSync(join(tmpdir(), 'freehold-ci-'));
  const file = join(folder, 'report.json');
  const reporting = ['--reporter=default', '--reporter=json', `--outputFile.json=${file}`];
  const passed = await runScript(script, { words: [...words, ...reporting], live: true });
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  rmSync(folder, { recursive: true });

  totals.passed += report.numPassedTests ?? 0;
  totals.skipped += report.numPendingTests ?? 0;
  // A run can fail with no failed test: in the build, in a hook, or by an unhandled error.
  totals.failed += report.numFailedTests || (passed ? 0 : 1);
}

// Building and type-checking both write SvelteKit's generated files, so they take turns. The static site has its own.
await Promise.all([check('build', 'check'), check('lint:format', 'lint:code'), check('build:static')]);
await Promise.all([check('lint:unused'), check('lint:imports', 'lint:package')]);
await test('test', '--all');
// Packing builds afresh, so it waits until no test is using the build.
await test('test:packed');

if (failures.length > 0) console.log(`Failed: ${failures.join(', ')}`);
console.log(
  `${totals.passed} passed, ${totals.failed} failed${totals.skipped ? `, ${totals.skipped} skipped` : ''}`,
);
process.exitCode = totals.failed === 0 ? 0 : 1;
