// These scripts run before anything is installed, and on Windows, so they use only Node itself.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top folder of the checkout. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** The `package.json` in a folder. */
export function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** Runs a program in the top folder. If it fails, this script ends with its status. */
export function run(program, words, options = {}) {
  const { status, error } = spawnSync(program, words, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs an installed package's program of the same name, with no shell in between. */
export function runTool(name, words, options) {
  const folder = join(root, 'node_modules', name);
  const { bin } = manifestIn(folder);
  run(process.execPath, [join(folder, bin[name] ?? bin), ...words], options);
}
