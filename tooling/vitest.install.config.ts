import { defineConfig } from 'vitest/config';

/** The same tests, of the package installed in two ways. They need a package registry, so `npm test` leaves them out. */
export default defineConfig({
  test: {
    projects: ['packed', 'git'].map((name) => ({
      test: {
        name,
        include: ['e2e/installed/*.test.ts'],
        env: { FREEHOLD_INSTALL_FROM: name },
        testTimeout: 180_000,
        hookTimeout: 900_000,
      },
    })),
  },
});
