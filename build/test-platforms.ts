// Without arguments, runs on this system and then, on Linux, under Wine. `NAME` or `wine NAME` picks test files.
import { codexRelease } from './codex-releases.ts';
import { runHeadless } from './headless.ts';
import { runUnderWine } from './wine.ts';

/** The oldest release that Patchbay supports, and two on either side of changes that matter to it. */
const OLDER_RELEASES = ['0.120.0', '0.150.0', '0.160.1'];

const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/platforms/vitest.config.ts'];
const isLinux = process.platform === 'linux';

function runHere(args: readonly string[]): Promise<number> {
  // The tests have no network, so all that they need is fetched here.
  if (isLinux)
    process.env.OLDER_CODEX = JSON.stringify(OLDER_RELEASES.map((version) => [version, codexRelease(version)]));
  return runHeadless([...VITEST, ...args]);
}

const args = process.argv.slice(2);
const isWineOnly = args[0] === 'wine';
const here = isWineOnly ? 0 : await runHere(args);
const wantsWine = isWineOnly || (isLinux && args.length === 0);
const underWine = wantsWine ? await runUnderWine([...VITEST, '--maxWorkers=1', ...args.slice(1)]) : 0;
process.exitCode = here || underWine;
