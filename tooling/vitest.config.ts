import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { $lib: fileURLToPath(new URL('../apps/web/src/lib', import.meta.url)) } },
  test: {
    include: ['{apps,packages,e2e,bench,examples,tooling,docs}/**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', '**/.svelte-kit/**', 'e2e/installed/**'],
    maxWorkers: availableParallelism(),
    // Timeouts only catch hangs: a loaded machine must not fail a test.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
