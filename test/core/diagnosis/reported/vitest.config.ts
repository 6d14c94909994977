import { defineConfig } from 'vitest/config';
import suite from '../../../../vitest.config.ts';

export default defineConfig({
  test: { ...suite.test, include: ['test/core/diagnosis/reported/*.check.ts'], testTimeout: 300_000 },
});
