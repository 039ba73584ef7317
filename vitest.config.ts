// `npm test` runs the project `node`. `npm run test:hosts` runs `browser`, `terminal` and `package`.

import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const BROWSER_TESTS = 'tests/browser/**/*.test.ts';
const TERMINAL_TESTS = 'tests/cli/terminal/{play,challenges}.test.ts';
/** These use the built package from a project of their own, through npm, tsc and vitest. */
const PACKAGE_TESTS = ['tests/docs.test.ts', 'tests/api/matcher.test.ts', 'tests/frozen/api.test.ts'];

/** A game in a browser or a terminal runs in real time, so a stall of the machine can cost a test its move. */
const REAL_TIME_RETRIES = process.env.CI ? 2 : 0;

/** With no earlier run to go by, vitest starts the biggest files first. The slowest ones are small. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification) =>
      Number(/\/(monkey|fuzz|corpus|computer)\.test\.ts$/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    // A time-out only guards against a hang. No test is about speed, and a busy machine must not fail one.
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    // Many tests wait for a browser or a process, so even two cores have room for two at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    sequence: { sequencer: SlowestFirst },
    setupFiles: ['tests/support/seed.ts', 'tests/support/tidy.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: [BROWSER_TESTS, TERMINAL_TESTS, ...PACKAGE_TESTS],
          // Test files share a process, so the games are loaded and compiled once. A test must undo what it stubs.
          isolate: false,
          // Each test runs new code for a short while, so V8's compiler would take a third of the processor's time.
          execArgv: ['--no-turbo-inlining', '--interrupt-budget=600000', '--always-sparkplug'],
          // Reading extra certificates would triple the time that each Node process takes to start.
          env: { NODE_EXTRA_CA_CERTS: '' },
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: [BROWSER_TESTS],
          globalSetup: ['tests/browser/support/setup.ts'],
          // A page that never gets where it should is the usual way for these to fail, so they give up sooner.
          testTimeout: 180_000,
          hookTimeout: 180_000,
          retry: REAL_TIME_RETRIES,
        },
      },
      { extends: true, test: { name: 'terminal', include: [TERMINAL_TESTS], retry: REAL_TIME_RETRIES } },
      { extends: true, test: { name: 'package', include: PACKAGE_TESTS } },
    ],
  },
});
