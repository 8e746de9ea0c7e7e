// Builds the package afresh for `npm pack` and for an install from a git URL.
// pnpm runs `prepare` too, at the end of the very install that this script starts, and then there is nothing to do.
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './run.js';

const isUnderNpm = basename(process.env.npm_execpath ?? '').startsWith('npm');

if (isUnderNpm && !process.env.FREEHOLD_INSTALLING) {
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  process.argv.push('build');
  await import('./turbo.js');
}
