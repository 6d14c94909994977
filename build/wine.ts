import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packages as locked } from '../package-lock.json' with { type: 'json' };
import { buildCache } from './electron-runtime.ts';
import { installSystemPackages } from './system-packages.ts';

const WINE = '/usr/lib/wine/wine64';
const SERVER_ENDED = 75;
/** Codex, the keychain, and what vitest compiles with. */
const WINDOWS_PACKAGES = [
  '@openai/codex-win32-x64',
  '@napi-rs/keyring-win32-x64-msvc',
  '@rolldown/binding-win32-x64-msvc',
] as const;

const folder = join(buildCache, 'wine');
const prefix = join(folder, 'prefix');
const drive = join(prefix, 'drive_c');
const server = join(folder, 'usr/lib/wine/wineserver64');

/** Runs a command with loopback only, and ends all that it started. Node under Wine can write to no Linux pipe. */
async function inSession(command: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<number> {
  const log = join(folder, 'output.log');
  const output = openSync(log, 'w');
  const isolation = ['--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
  const child = spawn(
    'unshare',
    [...isolation, 'bash', join(import.meta.dirname, 'wine-session.sh'), server, ...command],
    {
      env: { WINEDEBUG: '-all', ...process.env, WINEPREFIX: prefix, DISPLAY: undefined, ...env },
      stdio: ['ignore', output, output],
    },
  );
  closeSync(output);
  const [code] = await once(child, 'exit');
  process.stdout.write(readFileSync(log));
  return code ?? 1;
}

/** Rust unlocks a file twice and expects the status "not locked". This copy gives it in place of "lock conflict". */
function copyServer(): void {
  const original = readFileSync('/usr/lib/wine/wineserver64', 'latin1');
  const unlockFailure = (status: string): string =>
    Buffer.from(`${status}0000c04885c0740ac78040010000${status}0000c0c3`, 'hex').toString('latin1');
  if (!original.includes(unlockFailure('54'))) throw new Error('This needs Wine 8.0 as Debian 12 has it.');
  mkdirSync(dirname(server), { recursive: true });
  writeFileSync(server, original.replace(unlockFailure('54'), unlockFailure('7e')), {
    encoding: 'latin1',
    mode: 0o755,
  });
  mkdirSync(join(folder, 'usr/share'));
  symlinkSync('/usr/share/wine', join(folder, 'usr/share/wine'));
}

/** Rust takes its random bytes from a library that Wine 8 lacks. */
function addRandomLibrary(): void {
  const definition = join(folder, 'random.def');
  writeFileSync(definition, 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  const library = join(drive, 'windows/system32/bcryptprimitives.dll');
  execFileSync('x86_64-w64-mingw32-ld', ['--dll', '-e', '0', '-o', library, definition]);
}

/** Wine 8 cannot set the delay of TCP keep-alive, without which Node's `fetch` fails to connect. */
function withoutKeepAlive(): string {
  writeFileSync(
    join(drive, 'preload.cjs'),
    "require('net').Socket.prototype.setKeepAlive = function () { return this; };",
  );
  return '--require C:/preload.cjs';
}

async function setUp(): Promise<void> {
  installSystemPackages(['wine', 'wine64', 'binutils-mingw-w64-x86-64', 'iproute2']);
  const ready = join(folder, 'ready');
  if (existsSync(ready)) return;
  console.log('Setting up Wine and Node for Windows…');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(prefix, { recursive: true });
  copyServer();
  const code = await inSession(['sh', '-c', `${WINE} wineboot -i && ${WINE} winecfg -v win10`]);
  if (code !== 0) throw new Error(`Wine's set-up exited with ${code}.`);
  addRandomLibrary();
  const from = ['--platform', 'win-64', '--override-channels', '--channel', 'conda-forge', '--no-deps'];
  execFileSync('micromamba', ['create', '--yes', '--prefix', join(drive, 'nodejs'), ...from, 'nodejs=22']);
  writeFileSync(ready, '');
}

/** Fetches a package that npm installs only on Windows, and gives the folder for `NODE_PATH`. */
function windowsPackage(name: (typeof WINDOWS_PACKAGES)[number]): string {
  const entry = locked[`node_modules/${name}`];
  const modules = `${dirname(name)}-${entry.version}`;
  const [target, done] = [join(drive, modules, name), join(drive, modules, 'ready')];
  if (!existsSync(done)) {
    mkdirSync(target, { recursive: true });
    const spec = `${'name' in entry ? entry.name : name}@${entry.version}`;
    const archive = execFileSync('npm', ['pack', '--loglevel=error', spec], { cwd: target, encoding: 'utf8' }).trim();
    execFileSync('tar', ['--strip-components=1', '-xzf', archive], { cwd: target });
    rmSync(join(target, archive));
    writeFileSync(done, '');
  }
  return `C:\\${modules}`;
}

/** Runs Windows' Node under Wine, which is set up on first use, and gives its exit code. */
export async function runUnderWine(nodeArgs: readonly string[]): Promise<number> {
  await setUp();
  const variables = {
    WINEPATH: 'C:\\nodejs',
    NODE_PATH: WINDOWS_PACKAGES.map(windowsPackage).join(';'),
    NODE_OPTIONS: withoutKeepAlive(),
    NO_COLOR: '1',
  };
  const code = await inSession([WINE, 'C:\\nodejs\\node.exe', ...nodeArgs], variables);
  if (code === SERVER_ENDED) console.error('Wine itself crashed, which says nothing of the tests. Run them again.');
  return code;
}
