// Installs the workspace with pnpm, unless what is installed already matches the lockfile.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestIn, root, run } from './run.js';

/** npm hands its own settings to scripts, and these would turn the install below into another one. */
const NPM_SETTINGS = /^npm_config_(global|prefix|location|force|package|call|dry_run|omit|production)$/i;

for (const name of Object.keys(process.env)) if (NPM_SETTINGS.test(name)) delete process.env[name];

function isInstalled() {
  const installed = join(root, 'node_modules', '.pnpm', 'lock.yaml');
  return existsSync(installed) && readFileSync(installed).equals(readFileSync(join(root, 'pnpm-lock.yaml')));
}

if (!isInstalled()) {
  console.error('Installing the dependencies…');
  const pnpm = manifestIn(root).packageManager;
  run(`npx --yes ${pnpm} install --frozen-lockfile --prod=false --loglevel=error`, [], {
    // On Windows, npx is a batch file.
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, FREEHOLD_INSTALLING: '1' },
  });
}
