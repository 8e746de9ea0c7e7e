packages:
  - . # the package that users install, listed so that changesets gives it versions
  - apps/*
  - packages/*
  - bench
  - e2e

catalog:
  '@noble/hashes': ^2.0.0
  '@sveltejs/adapter-node': ^5.3.0
  '@sveltejs/kit': ^2.50.0
  '@sveltejs/vite-plugin-svelte': ^7.0.0
  '@types/pg': ^8.15.0
  '@types/react': ^19.0.0
  commander: ^14.0.0
  elkjs: ^0.11.0
  env-paths: ^3.0.0
  fflate: ^0.8.2
  idb: ^8.0.0
  ink: ^6.0.0
  ink-testing-library: ^4.0.0
  kysely: ^0.28.0
  libsql: ^0.5.0
  pg: ^8.16.0
  piscina: ^5.1.0
  react: ^19.0.0
  string-width: ^8.3.0
  svelte: ^5.63.0
  svelte-check: ^4.0.0
  vite: ^8.0.0
  xstate: ~5.33.0
  yaml: ^2.8.0
  zod: ^4.0.0

confirmModulesPurge: false

ignoredBuiltDependencies:
  - esbuild

overrides:
  '@types/node': ^20.19.0
updateNotifier: false
