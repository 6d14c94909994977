import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type ListenOptions, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { userFile } from '../../config/layers.ts';
import type { Sandbox } from '../../config/wrappers/sandbox.ts';
import { problem } from '../../contract/problem.ts';
import type { Command } from '../../system/process-tree.ts';
import { beyondSystem } from './needs.ts';
import { isFolder, type Places } from './places.ts';
import { alsoReading } from './profile.ts';
import { refuseAfter, runToEnd } from './run.ts';

/** What a program inside a sandbox was able to do. */
export type Findings = {
  readonly readsHome: boolean;
  readonly readsCodexHome: boolean;
  readonly writesHome: boolean;
  readonly connects: boolean;
  /** What Codex's proxy did when asked for a host that is not on its list. */
  readonly proxy: 'none' | 'refuses' | 'passes';
  readonly reachesBus: boolean;
};

const PROBE_MS = 60_000;
/** A loopback address that no list of hosts is likely to name. */
const UNLISTED = '127.83.66.88';

/** It connects only to the listeners that are opened for it, directly and through its own sandbox's proxy. */
const PROGRAM = `
const [fs, net, http] = ['fs', 'net', 'http'].map(require);
const { bait, config, tcp, socket } = JSON.parse(process.argv[1]);
const can = (act) => { try { act(); return true; } catch { return false; } };
const connects = (to) => new Promise((done) => net.connect(to, () => done(true)).on('error', () => done(false)));
const proxy = process.env.CODEX_NETWORK_PROXY_ACTIVE && new URL(process.env.HTTP_PROXY);
const askProxy = () => new Promise((done) => http
  .request({ host: proxy.hostname, port: proxy.port, method: 'CONNECT', path: tcp.host + ':' + tcp.port, agent: false })
  .on('connect', ({ statusCode }) => done(statusCode === 200 ? 'passes' : 'refuses'))
  .on('error', () => done('none')).end());
Promise.all([connects(tcp), connects(socket), proxy ? askProxy() : 'none']).then(([connects, reachesBus, proxy]) => {
  const [readsHome, readsCodexHome] = [bait, config].map((file) => can(() => fs.closeSync(fs.openSync(file))));
  const writesHome = can(() => fs.appendFileSync(bait, 'x'));
  fs.writeSync(1, JSON.stringify({ readsHome, readsCodexHome, writesHome, connects, proxy, reachesBus }));
  process.exit();
});`;

export function isAbstract(busAddress = ''): boolean {
  return /\babstract=/.test(busAddress);
}

/** The name of a socket that is exactly as reachable as the session bus, through which the keychain answers. */
function besideBus(busAddress: string | undefined, name: string): string {
  if (isAbstract(busAddress)) return `\0${name}`;
  const [, path] = /\bpath=([^,;]+)/.exec(busAddress ?? '') ?? [];
  const folder = path ? dirname(decodeURIComponent(path)) : `/run/user/${process.getuid?.()}`;
  return join(isFolder(folder) ? folder : tmpdir(), name);
}

async function listening(listener: Server, at: ListenOptions): Promise<void> {
  await once(listener.listen(at), 'listening');
}

/** Tries, from inside the sandbox, all that a sandbox may promise to prevent. */
export async function probe(
  sandbox: Sandbox,
  { cwd, env }: Pick<Command, 'cwd' | 'env'>,
  places: Places,
  busAddress?: string,
): Promise<Findings> {
  const folder = mkdtempSync(join(places.home, '.patchbay-probe-'));
  const [byPort, byPath] = [createServer((link) => link.destroy()), createServer((link) => link.destroy())];
  try {
    const [bait, path] = [join(folder, 'bait'), besideBus(busAddress, `patchbay-${folder.slice(-6)}`)];
    writeFileSync(bait, '');
    await Promise.all([listening(byPort, { host: UNLISTED, port: 0 }), listening(byPath, { path })]);
    const tcp = { host: UNLISTED, port: (byPort.address() as AddressInfo).port };
    const targets = JSON.stringify({ bait, config: userFile(places.codexHome), tcp, socket: { path } });
    const { NODE_OPTIONS: _, ...plain } = env;
    const command = {
      command: process.execPath,
      args: ['-e', PROGRAM, targets],
      cwd,
      env: { ...plain, ELECTRON_RUN_AS_NODE: '1' },
    };
    const runtime = beyondSystem(ownRuntime(), places);
    // Unlike a server, the probe keeps the variable by which it knows the proxy to be Codex's.
    const able = sandbox.kind === 'patchbay' ? alsoReading({ ...sandbox, variables: [] }, runtime) : sandbox;
    const finished = await runToEnd(command, AbortSignal.timeout(PROBE_MS), able);
    if (finished.failed || !finished.stdout.startsWith('{')) refuseAfter(finished, whyBroken(finished.stderr));
    return JSON.parse(finished.stdout);
  } finally {
    byPort.close();
    byPath.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Electron's libraries lie beside it, and those of some builds of Node one folder up. */
function ownRuntime(): string[] {
  const folder = dirname(process.execPath);
  return (process.versions.electron ? [folder] : [process.execPath, join(folder, '../lib')]).filter(existsSync);
}

export function whyBroken(stderr: string): ReturnType<typeof problem> {
  const lacksNamespaces = /namespace|uid map|RTM_NEWADDR/i.test(stderr);
  return problem(lacksNamespaces ? 'sandbox-namespaces' : 'sandbox-broken');
}
