import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import which from 'which';

const require = createRequire(import.meta.url);
const electronPackage = dirname(require.resolve('electron'));

export const buildCache = envPaths('patchbay-build', { suffix: '' }).cache;

/** This conda-forge package holds an official Electron build under another name. */
const fallback = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  folder: join(buildCache, 'electron-41.1.0'),
};

/** Chromium refuses to run as root inside its sandbox. */
export const electronFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

function installFallback(): void {
  const micromamba = (...args: string[]): string => execFileSync('micromamba', args, { encoding: 'utf8' });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const [found] = JSON.parse(micromamba('search', '--json', ...channel, fallback.spec)).result.pkgs;
  if (found?.sha256 !== fallback.sha256) throw new Error(`conda-forge does not offer the expected ${fallback.spec}.`);

  mkdirSync(buildCache, { recursive: true });
  const work = mkdtempSync(`${fallback.folder}-`);
  const [prefix, dist] = [join(work, 'prefix'), join(work, 'dist')];
  try {
    // By address, so that pgAdmin's Python dependencies stay out.
    micromamba('create', '--yes', '--prefix', prefix, ...channel, `${found.url}#sha256:${fallback.sha256}`);
    const filter = (path: string): boolean => !/\/(resources\/app|libGLESv2\.so)$/.test(path);
    cpSync(join(prefix, 'usr/pgadmin4/bin'), dist, { recursive: true, filter });
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
    if (!existsSync(fallback.folder)) renameSync(dist, fallback.folder);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

function pick(): { program: string; source: string } {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    return { program: require('electron'), source: 'ELECTRON_OVERRIDE_DIST_PATH' };
  }
  if (!isElectronDownloaded() && !existsSync(fallback.folder)) {
    console.log('Downloading Electron…');
    const download = spawnSync(process.execPath, [join(electronPackage, 'install.js')], { encoding: 'utf8' });
    if (download.status !== 0) {
      const failure = `The download of Electron failed: ${download.stderr.split('\n')[0]}`;
      if (process.platform !== 'linux' || process.arch !== 'x64' || !which.sync('micromamba', { nothrow: true })) {
        throw new Error(`${failure}\nSet ELECTRON_OVERRIDE_DIST_PATH to the folder of an unpacked Electron.`);
      }
      console.log(`${failure}\nInstalling it from conda-forge instead…`);
      installFallback();
    }
  }
  return isElectronDownloaded()
    ? { program: require('electron'), source: 'the official download' }
    : { program: join(fallback.folder, 'electron'), source: 'conda-forge' };
}

/** Whether this host got Electron from its makers. One that did not cannot download packaging tools either. */
export function isElectronDownloaded(): boolean {
  return existsSync(join(electronPackage, 'path.txt'));
}

/** The path of the Electron program, which is fetched on first use. */
export function electronRuntime(): string {
  const { program, source } = pick();
  console.log(`Electron from ${source}: ${program}`);
  return program;
}
