// Runs the checks that need the real uv or a browser. `NAME` picks test files.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import which from 'which';
import { buildCache } from './electron-runtime.ts';
import { runHeadless } from './headless.ts';
import { installSystemPackages } from './system-packages.ts';

const PROGRAMS = ['uvx', 'python3'];

/** The tests have no network, so what this host lacks is fetched here. */
function installUv(): string {
  const prefix = join(buildCache, 'uv');
  if (!existsSync(join(prefix, 'bin', 'uvx'))) {
    if (!which.sync('micromamba', { nothrow: true })) throw new Error('Install uv and Python, or micromamba.');
    console.log('Installing uv and Python from conda-forge…');
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    execFileSync('micromamba', ['create', '--yes', '--prefix', prefix, ...channel, 'uv', 'python=3.12']);
  }
  return join(prefix, 'bin');
}

if (!PROGRAMS.every((program) => which.sync(program, { nothrow: true })))
  process.env.PATH = installUv() + delimiter + process.env.PATH;

if (process.platform === 'linux' && !which.sync('chromium', { nothrow: true })) installSystemPackages(['chromium']);

const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/packages/vitest.config.ts'];
process.exitCode = await runHeadless([...vitest, ...process.argv.slice(2)]);
