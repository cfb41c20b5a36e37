import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...usual.test,
    include: ['test/browser/*.test.ts'],
    exclude: [],
    fileParallelism: false,
    testTimeout: 240_000,
  },
});
