import { copyFileSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, type Configuration, Platform } from 'electron-builder';
import which from 'which';
import { electronRuntime, isElectronDownloaded } from './electron-runtime.ts';
import { config, LINUX_FOLDER } from './packaging/config.ts';
import { stage } from './packaging/stage.ts';

// On macOS the program is `Electron.app/Contents/MacOS/Electron`.
const electronDist = resolve(dirname(electronRuntime()), process.platform === 'darwin' ? '../../..' : '.');
const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');

/** electron-builder rewrites the list of files that it is given. */
function settings(): Configuration {
  return { ...config, files: structuredClone(config.files), electronDist, electronVersion };
}

/** What a Linux host can build with its own programs, when electron-builder cannot download any. */
function offlineTargets(): string[] {
  const [sevenZip, dpkg] = ['7za', 'dpkg-deb'].map((program) => which.sync(program, { nothrow: true }));
  if (sevenZip) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= sevenZip;
  else console.log('Skipping tar.gz, which needs 7za.');
  if (dpkg) process.env.CUSTOM_FPM_PATH ??= resolve('build/packaging/fpm-stand-in.js');
  else console.log('Skipping deb, which needs dpkg-deb.');
  console.log('An AppImage cannot be built here: its runtime has to be downloaded.');
  return [...(sevenZip ? ['tar.gz'] : []), ...(dpkg ? ['deb'] : [])];
}

async function buildForLinux(asked: string[]): Promise<void> {
  const possible = isElectronDownloaded() ? ['AppImage', 'deb', 'tar.gz'] : offlineTargets();
  await build({ config: settings(), targets: Platform.LINUX.createTarget('dir') });
  // Every format starts the program by this name. A script there, once the fuses are set, gives each the command.
  const folder = resolve(LINUX_FOLDER);
  renameSync(join(folder, 'patchbay'), join(folder, 'patchbay-app'));
  copyFileSync('build/packaging/patchbay-linux.sh', join(folder, 'patchbay'));
  const targets = (asked.length > 0 ? asked : possible).filter((target) => target !== 'dir');
  if (targets.length > 0)
    await build({ config: settings(), targets: Platform.LINUX.createTarget(targets), prepackaged: folder });
}

const asked = process.argv.slice(2);

stage();
if (process.platform === 'linux') await buildForLinux(asked);
else {
  const targets = asked.length > 0 ? asked : process.platform === 'darwin' ? 'dmg' : 'nsis';
  await build({ config: settings(), targets: Platform.current().createTarget(targets) });
}
