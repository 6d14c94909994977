import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import which from 'which';
import { buildCache } from './electron-runtime.ts';
import { runHeadless } from './headless.ts';
import { OUTPUT } from './packaging/config.ts';

function run(program: string, args: string[], cwd?: string): void {
  console.log(`$ ${program} ${args.join(' ')}`);
  execFileSync(program, args, { cwd, stdio: 'inherit' });
}

/** Installs Patchbay in each way that a user can. The tests have no network, and npm needs one. */
function install(root: string): void {
  const artifact = (folder: string, ending: string): string =>
    resolve(folder, readdirSync(folder).find((name) => name.endsWith(ending)) ?? `no${ending}`);
  const npmInstall = (...args: string[]): void =>
    run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', ...args], root);

  rmSync(OUTPUT, { recursive: true, force: true });
  // The default takes minutes.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  run('tsx', ['build/package.ts', 'tar.gz', 'deb']);
  mkdirSync(join(root, 'archive'));
  run('tar', ['-xf', artifact(OUTPUT, '.tar.gz'), '--strip-components=1', '-C', join(root, 'archive')]);
  run('dpkg-deb', ['--extract', artifact(OUTPUT, '.deb'), join(root, 'deb')]);

  run('npm', ['pack', '--loglevel=error', '--pack-destination', root]);
  npmInstall('--global', '--prefix', join(root, 'tarball'), artifact(root, '.tgz'));
  // This takes the last commit, not the work tree.
  npmInstall('--prefix', join(root, 'git'), `git+${pathToFileURL('.').href}`);
}

if (process.platform !== 'linux') throw new Error('The install tests run on Linux only.');
const missing = ['7za', 'dpkg-deb', 'fish', 'zsh'].filter((program) => !which.sync(program, { nothrow: true }));
if (missing.length > 0) throw new Error(`The install tests need ${missing.join(', ')}.`);
mkdirSync(buildCache, { recursive: true });
const root = mkdtempSync(join(buildCache, 'installed '));
try {
  install(root);
  process.env.INSTALLED = root;
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/install/vitest.config.ts'];
  process.exitCode = await runHeadless([...vitest, ...process.argv.slice(2)]);
} finally {
  rmSync(root, { recursive: true, force: true });
}
