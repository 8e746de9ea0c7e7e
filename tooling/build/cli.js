// Bundles the freehold program into dist/: one small entry, chunks loaded on demand, and one entry per worker.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { manifestIn, root } from '../scripts/run.js';
import { noticesOf } from './notices.js';

const { dependencies, optionalDependencies } = manifestIn(root);
const sources = ['apps/cli/src', 'apps/terminal/src'].map((folder) => join(root, folder));

const workers = sources.flatMap((source) =>
  readdirSync(source, { recursive: true })
    .filter((path) => path.endsWith('.worker.ts'))
    .map((path) => ({ in: join(source, path), out: `workers/${basename(path, '.worker.ts')}` })),
);

/** With DEV=true, Ink would load a debugger that is not installed. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]ink[\\/]build[\\/](utils|devtools)\.js$/ }, () => ({
      contents: 'export const isDev = () => false;',
    }));
  },
};

for (const folder of ['chunks', 'workers'])
  rmSync(join(root, 'dist', folder), { recursive: true, force: true });

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: [{ in: join(root, 'apps/cli/src/main.ts'), out: 'freehold' }, ...workers],
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  jsx: 'automatic',
  // The ES module builds of these libraries can be pruned to what is used.
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  minifySyntax: true,
  // XState is installed for the library's users, but the program starts sooner with it bundled.
  external: Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => name !== 'xstate'),
  define: { 'process.env.NODE_ENV': '"production"' },
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  plugins: [withoutDevtools],
  metafile: true,
  logLevel: 'warning',
}).catch(() => process.exit(1));

writeFileSync(
  join(root, 'dist/third-party-licenses.md'),
  noticesOf(Object.keys(metafile.inputs).map((path) => join(root, path))),
);
