import { runHeadless } from './headless.ts';

process.exitCode = await runHeadless(['--import', 'tsx', 'test/bench/run.ts', ...process.argv.slice(2)]);
