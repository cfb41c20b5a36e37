import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** The test files that take longest. Without an earlier run's timings, Vitest would guess by size and start them late. */
const LONGEST = /(?:tui\/screens|ssh\/isolation|ssh\/rooms|simulator\/arena)\.test/;

/** Starts the longest files first, so that the run does not end with one of them alone on one core. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => LONGEST.test(b.moduleId) - LONGEST.test(a.moduleId));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // The browser tests need Chromium, and run with `npm run test:browser`.
    exclude: ['test/browser/**'],
    globalSetup: 'test/support/setup.js',
    // Tests of the server and the built program spend time waiting, so an extra worker keeps every core busy.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
    // The code under test keeps no global state, and loading it afresh for each file would double the run.
    isolate: false,
    // Node imports the modules itself. Vite's module runner reads every import through a getter, which slows the
    // rules and the bots by up to half. As a result, `vi.mock` and spying on a module's exports are not available.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: [
      `--import=${new URL('test/support/loader.js', import.meta.url)}`,
      // Few tests run for long enough to repay inlining, which doubles the work of V8's optimising compiler.
      '--no-turbo-inlining',
      // Tests make much short-lived garbage, and leave no spare core on which to collect it.
      '--single-threaded-gc',
      '--min-semi-space-size=32',
      '--max-semi-space-size=32',
    ],
    // The program ships with React's production build, which renders about twice as fast as the development build.
    env: { NODE_ENV: 'production' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
