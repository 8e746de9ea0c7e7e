/** A component's scripts, whole, and the imports in its markup. By itself knip sees only the static imports. */
function svelte(text) {
  const script = /<script\b[^>]*>(.*?)<\/script>/gs;
  const scripts = [...text.matchAll(script)].map(([, code]) => code);
  return [...scripts, ...(text.replace(script, '').match(/import\('[^']+'\)/g) ?? [])].join(';\n');
}

/** The style sheets and the packages that a style sheet draws on, as imports. */
function css(text) {
  const sources = text.matchAll(/@import '([^']+)'|url\('(@[^']+)'\)/g);
  return [...sources].map(([, sheet, file]) => `import '${sheet ?? file}';`).join('\n');
}

export default {
  compilers: { svelte, css },
  workspaces: {
    '.': {
      entry: [
        'tooling/bench/{one.ts,register.js,typescript-hooks.js}',
        'tooling/ci/checks.js',
        'tooling/*.config.{js,ts}',
        'tooling/build/{cli,library,static-notices,web-notices}.js',
        'examples/**/*.{js,ts}',
      ],
      ignoreDependencies: [
        '@freehold/.+',
        'libsql',
        'pg',
        'piscina',
        'pnpm',
        'prettier-plugin-svelte',
        'turbo',
        'xstate',
      ],
    },
    'apps/cli': { entry: ['src/main.ts', 'src/**/*.worker.ts', 'src/**/*.test.ts'] },
    'apps/terminal': { entry: ['src/**/*.worker.ts', 'src/**/*.test.{ts,tsx}'] },
    'apps/web': {
      entry: ['**/*.test.ts', 'languages/build.ts', 'src/lib/screens/no-server/NeedsServer.svelte'],
      // SvelteKit generates these, and svelte-check resolves them.
      ignoreUnresolved: [/^\.\/\$types$/],
    },
    bench: {
      entry: [
        '*.bench.ts',
        'as-terminal.cjs',
        'compare/main.ts',
        'soak/main.ts',
        'fuzz/main.ts',
        'judge/{main,play.worker}.ts',
        'puzzles/{main,mine}.ts',
        'review/main.ts',
        'tuning/main.ts',
        'strength/match.worker.ts',
      ],
    },
    e2e: { entry: ['**/*.test.ts', 'harness/index.ts', 'screenshot.ts'] },
    'packages/*': { entry: ['src/**/*.test.ts'] },
    'packages/diagram': { entry: ['generate/write.ts', '**/*.test.ts'] },
    'packages/engine': { entry: ['generate/write.ts', '**/*.{test,check}.ts'] },
    'packages/languages': { entry: ['tools/write.ts', '**/*.test.ts'] },
    'packages/library': { entry: ['src/entries/*.ts', 'src/*.test.ts'] },
  },
  ignoreExportsUsedInFile: {
    interface: true,
    type: true,
  },
};
