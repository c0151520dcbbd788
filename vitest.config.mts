import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/editor/**'],
    globalSetup: ['test/support/build.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Language data that the developer has downloaded would change the level of the checks.
    env: { XDG_CACHE_HOME: resolve('.results/cache') },
    maxWorkers: '100%',
    // Only a guard against hangs. Speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
