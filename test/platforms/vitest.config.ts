import { posix } from 'node:path';
import { defineConfig } from 'vitest/config';
import suite from '../../vitest.config.ts';

const folders = { linux: ['.', 'system', 'unix'], darwin: ['system', 'unix'], win32: ['system', 'windows'] };
const include = folders[process.platform].map((folder) => posix.join('test/platforms', folder, '*.check.ts'));

export default defineConfig({ test: { ...suite.test, include, testTimeout: 180_000 } });
