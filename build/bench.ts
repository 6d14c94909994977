import { installPeers } from '../test/bench/peers.ts';
import { runHeadless } from './headless.ts';

// The measures run without a network.
installPeers();
process.exitCode = await runHeadless(['--import', 'tsx', 'test/bench/run.ts', ...process.argv.slice(2)]);
