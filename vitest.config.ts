import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Generous, because no test is about speed and a busy machine must not fail one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    setupFiles: ['tests/support/seed.ts'],
  },
});
