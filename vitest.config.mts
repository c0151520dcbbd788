import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/editor/**'],
    globalSetup: ['test/support/build.ts'],
    setupFiles: ['test/support/seed.ts'],
    maxWorkers: '100%',
    // Only a guard against hangs. Speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
