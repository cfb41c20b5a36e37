import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // The browser tests need Chromium, and run with `npm run test:browser`.
    exclude: ['test/browser/**'],
    globalSetup: 'test/support/setup.js',
    // Tests of the server and the built program spend time waiting, so an extra worker keeps every core busy.
    maxWorkers: availableParallelism() + 1,
    // The code under test keeps no global state, and loading it afresh for each file would double the run.
    isolate: false,
    // Node imports the modules itself. Vite's module runner reads every import through a getter, which slows the
    // rules and the bots by up to half. As a result, `vi.mock` and spying on a module's exports are not available.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', new URL('test/support/typescript-loader.js', import.meta.url).href],
    // The program ships with React's production build, which renders about twice as fast as the development build.
    env: { NODE_ENV: 'production' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
