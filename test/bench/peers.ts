import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import spawn from 'cross-spawn';
import { buildCache } from '../../build/electron-runtime.ts';

const PEERS = {
  mcporter: { name: 'mcporter', version: '0.12.3' },
  inspector: { name: '@modelcontextprotocol/inspector', version: '2.19.0' },
};
const NODE_MAJOR = 24;

const folder = join(buildCache, 'peers');
const marker = join(folder, 'installed');
const hasRecentNode = Number.parseInt(process.versions.node, 10) >= NODE_MAJOR;

/** The Node that Patchbay's command, its floors and its peers run on: this one if it is recent enough, else conda-forge's. */
export const recentNode = hasRecentNode ? process.execPath : join(folder, 'node', 'bin', 'node');

/** A peer that starts `node` by name must find the same one. */
export const peerPath = [dirname(recentNode), process.env.PATH].join(delimiter);

/** Installs the programs that Patchbay is measured against, outside the project. Only the first run needs a network. */
export function installPeers(): void {
  if (!existsSync(recentNode)) {
    console.error(`Installing Node ${NODE_MAJOR} from conda-forge into ${folder}…`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    execFileSync('micromamba', [
      'create',
      '--yes',
      '--prefix',
      join(folder, 'node'),
      ...channel,
      `nodejs=${NODE_MAJOR}`,
    ]);
  }
  const specs = Object.values(PEERS).map(({ name, version }) => `${name}@${version}`);
  if (existsSync(marker) && readFileSync(marker, 'utf8') === specs.join()) return;
  console.error(`Installing ${specs.join(' and ')} into ${folder}…`);
  mkdirSync(folder, { recursive: true });
  const args = ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', ...specs];
  const { status, stderr } = spawn.sync('npm', args, { cwd: folder, env: { ...process.env, PATH: peerPath } });
  if (status !== 0) throw new Error(`The peers could not be installed:\n${stderr}`);
  writeFileSync(marker, specs.join());
}

/** A peer's version, and the script to give `recentNode`. */
export function peer(id: keyof typeof PEERS): { script: string; version: string } {
  const root = join(folder, 'node_modules', PEERS[id].name);
  if (!existsSync(marker)) installPeers();
  const { bin, version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return { script: join(root, Object.values<string>(bin)[0] ?? ''), version };
}
