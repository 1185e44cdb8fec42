import { defineConfig } from 'vitest/config';

/** The suites that need more than Node: Python, Chromium or a package registry. */
export default defineConfig({
  test: {
    include: ['{src,test}/**/*.slow.test.ts'],
    testTimeout: 600_000,
    hookTimeout: 120_000,
    fileParallelism: false,
  },
});
