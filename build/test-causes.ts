// Plays the reported failures with the real uv, mise, pipx, Node 16, Sentry's server and mcp-remote. Needs micromamba.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCache } from './electron-runtime.ts';
import { runHeadless } from './headless.ts';

const ENVIRONMENTS = { tools: ['uv', 'mise', 'pipx'], old: ['nodejs=16', 'python=3.9'] };
const SERVERS = ['@sentry/mcp-server', 'mcp-remote'];

const folder = join(buildCache, 'real-programs');
const complete = join(folder, 'complete');

// The tests have no network, so all that they need is fetched here.
if (!existsSync(complete)) {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  for (const [name, packages] of Object.entries(ENVIRONMENTS)) {
    const prefix = ['--prefix', join(folder, name)];
    execFileSync('micromamba', ['create', '--yes', '--quiet', ...prefix, ...channel, ...packages], {
      stdio: 'inherit',
    });
  }
  execFileSync('npm', ['install', '--ignore-scripts', '--prefix', folder, ...SERVERS], { stdio: 'inherit' });
  writeFileSync(complete, '');
}

process.env.REAL_PROGRAMS = folder;
const config = ['--config', 'test/core/diagnosis/reported/vitest.config.ts'];
process.exitCode = await runHeadless(['node_modules/vitest/vitest.mjs', 'run', ...config, ...process.argv.slice(2)]);
