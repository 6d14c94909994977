import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [process.env.CORPUS ? 'test/corpus/*.check.ts' : 'test/**/*.test.ts'],
    setupFiles: ['test/support/own-display.ts'],
    // Most tests wait for other processes, so no core is kept free.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
