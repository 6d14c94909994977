import { execFile } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { version } from '../../../../package.json' with { type: 'json' };
import { launcherFile, sharingFolder } from '../../config/wrappers/launcher.ts';
import { SHELL } from '../../config/wrappers/wrapper.ts';
import { makeFolder } from '../../system/ownership.ts';
import { stageFile } from '../../system/staged-file.ts';
import { launcherScript, startScript, systemProgram } from './script.ts';
import { readStatus, tellHub } from './status.ts';

/** What the background process is started with. `program` is Node, Electron or an AppImage. */
export type Installation = {
  readonly dataFolder: string;
  readonly codexHome: string;
  readonly home: string;
  readonly program: string;
};

const run = promisify(execFile);

// The tests run this file unbundled.
const cli = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../../../dist/node/patchbay.cjs' : 'patchbay.cjs', import.meta.url),
);

function startFile(dataFolder: string): string {
  return join(sharingFolder(dataFolder), 'start.sh');
}

function startScriptOf({ dataFolder, codexHome, home, program }: Installation): string {
  // An AppImage takes commands by itself, and its files are at a new path each time.
  const script = program === process.execPath ? [cli] : [];
  const env = { HOME: home, CODEX_HOME: codexHome, PATCHBAY_HOME: dataFolder, ELECTRON_RUN_AS_NODE: '1' };
  const onDisk = script.map((file) => file.replace(/(?<=\.asar)\/.*/, ''));
  return startScript({ command: program, args: [...script, 'serve', '--background'], env }, [program, ...onDisk]);
}

/** Makes the folder where launchers and hubs meet, with its FIFOs. */
export async function makeMeetingPlace(dataFolder: string): Promise<void> {
  const folder = sharingFolder(dataFolder);
  const missing = (): string[] =>
    ['clock', 'door'].map((name) => join(folder, name)).filter((file) => !existsSync(file));
  makeFolder(folder, 0o700);
  chmodSync(folder, 0o700);
  const fifos = missing();
  if (fifos.length === 0) return;
  await run(systemProgram('mkfifo'), ['-m', '600', ...fifos]).catch((error) => {
    if (missing().length > 0) throw error;
  });
}

/** From now on, launchers start this Patchbay. A background process that is older, or serves another home, gives way. */
export async function installLauncher(installation: Installation): Promise<void> {
  const { dataFolder, codexHome } = installation;
  const status = readStatus(dataFolder);
  // The hub of the first release names no version, and works only with the launcher that it wrote.
  if (status && !status.version) return;
  await makeMeetingPlace(dataFolder);
  stageFile(startFile(dataFolder), startScriptOf(installation), { flush: false }).commit();
  stageFile(launcherFile(dataFolder), launcherScript(), { flush: false }).commit();
  const isOlder = version.localeCompare(status?.version ?? version, 'en', { numeric: true }) > 0;
  if (status && (isOlder || status.codexHome !== codexHome)) tellHub(dataFolder, 'leave');
}

export async function startInBackground(dataFolder: string): Promise<void> {
  await run(SHELL, [startFile(dataFolder), 'app']);
}
