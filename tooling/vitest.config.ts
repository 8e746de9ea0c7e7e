import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Tests that replace a module, the language or the environment. The rest share their modules, which load but once. */
const ISOLATED = [
  'apps/terminal/src/language.test.tsx',
  'apps/web/**/*.test.ts',
  'packages/{diagram,i18n,languages}/**/*.test.ts',
  'packages/narration/src/language.test.ts',
  'packages/server/src/store/sqlite.test.ts',
];
const ALL = '{apps,packages,e2e,bench,examples,tooling,docs}/**/*.test.{ts,tsx}';

export default defineConfig({
  resolve: { alias: { $lib: fileURLToPath(new URL('../apps/web/src/lib', import.meta.url)) } },
  test: {
    projects: [
      { extends: true, test: { name: 'shared', include: [ALL], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    exclude: ['**/node_modules/**', '**/.svelte-kit/**', 'e2e/installed/**'],
    // One more than the cores, since the tests of whole apps spend some of their time waiting.
    maxWorkers: availableParallelism() + 1,
    restoreMocks: true,
    // Timeouts only catch hangs: a loaded machine must not fail a test.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
