import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const BROWSER_TESTS = 'tests/browser/**/*.test.ts';

export default defineConfig({
  test: {
    // Generous, because no test is about speed and a busy machine must not fail one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    // Browser tests mostly wait for machine time, so even two cores have room for two at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    setupFiles: ['tests/support/seed.ts'],
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'], exclude: [BROWSER_TESTS] } },
      {
        extends: true,
        test: { name: 'browser', include: [BROWSER_TESTS], globalSetup: ['tests/browser/support/setup.ts'] },
      },
    ],
  },
});
