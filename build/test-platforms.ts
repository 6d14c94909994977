import { codexRelease } from './codex-releases.ts';
import { runHeadless } from './headless.ts';

/** The oldest release that Patchbay supports, and two on either side of changes that matter to it. */
const OLDER_RELEASES = ['0.120.0', '0.150.0', '0.160.1'];

// The tests have no network, so all that they need is fetched here.
process.env.OLDER_CODEX = JSON.stringify(OLDER_RELEASES.map((version) => [version, codexRelease(version)]));

const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/platforms/vitest.config.ts'];
process.exitCode = await runHeadless([...vitest, ...process.argv.slice(2)]);
