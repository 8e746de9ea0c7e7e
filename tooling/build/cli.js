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

const settings = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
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
};

const isSimulator = ({ out }) => out === 'workers/simulate';

const bundling = Promise.all([
  build({
    ...settings,
    entryPoints: [
      { in: join(root, 'apps/cli/src/main.ts'), out: 'freehold' },
      ...workers.filter((worker) => !isSimulator(worker)),
    ],
    chunkNames: 'chunks/[name]-[hash]',
    splitting: true,
    format: 'esm',
  }),
  // V8 takes a function's variables for constants, but not a bundled module's. In one function, games run a tenth faster.
  build({
    ...settings,
    entryPoints: workers.filter(isSimulator),
    format: 'iife',
    globalName: 'worker',
    supported: { 'import-meta': true },
    footer: { js: 'export default worker.default;' },
  }),
]).catch(() => process.exit(1));

// esbuild works in a process of its own, so the languages are compiled meanwhile.
await import('./languages.js');
const bundles = await bundling;

writeFileSync(
  join(root, 'dist/third-party-licenses.md'),
  noticesOf(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)).map((path) => join(root, path))),
);
