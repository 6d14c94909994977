import { runHeadless } from './headless.ts';

process.exitCode = await runHeadless(['--import', 'tsx', 'test/pictures/take.ts', ...process.argv.slice(2)]);
