import { runHeadless } from './headless.ts';

process.exitCode = await runHeadless(['--import', 'tsx', 'test/core/sign-in/conformance.ts']);
