import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Those need Chromium, and have a command of their own.
    exclude: ['test/browser/**'],
    globalSetup: 'test/support/setup.ts',
    // The code under test keeps no global state, and loading it afresh for each file would double the run.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
