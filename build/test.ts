import { runHeadless } from './headless.ts';

process.exitCode = await runHeadless(['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
