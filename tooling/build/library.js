// Bundles each file of packages/library/src/entries into dist/library/, with its types and their doc comments.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../scripts/run.js';
import { bundleDeclarations } from './declarations.js';

const source = join(root, 'packages/library/src/entries');
const output = join(root, 'dist/library');

const entries = readdirSync(source).map((file) => join(source, file));

rmSync(output, { recursive: true, force: true });

// Splitting gives the entries one shared copy of the engine, and the browser builds of libraries run in Node too.
await build({
  entryPoints: entries,
  outdir: output,
  chunkNames: 'shared/[hash]',
  absWorkingDir: root,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'browser',
  target: 'es2023',
  // The machine must be one of the user's own XState.
  external: ['xstate'],
});

await bundleDeclarations(entries, output);
