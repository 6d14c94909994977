import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import type { Unpinned } from '../../config/unpinned.ts';
import { homeFolder } from '../../system/folders.ts';
import { findOn, ONLY_ON_PATH } from '../../system/programs.ts';

const NPM_TIMEOUT_MS = 10_000;
const isWindows = process.platform === 'win32';

/** How the server's own process is started. */
export type Launch = { readonly command: string; readonly cwd: string; readonly env: Readonly<Record<string, string>> };

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}

/** Only npm knows what its several `.npmrc` files add up to. Asked for these, it makes no request. */
async function npmFolders({ command, cwd, env }: Launch): Promise<{ cache?: string; prefix?: string }> {
  const npm = isAbsolute(command) && /npx(?:\.\w+)?$/i.test(command) ? join(dirname(command), 'npm') : 'npm';
  const args = ['config', 'get', 'cache', 'prefix', '--no-update-notifier', '--offline'];
  const program = findOn(env.PATH, npm);
  if (!program) return {};
  const child = spawn(program, args, {
    cwd,
    env: { ...env, ...ONLY_ON_PATH },
    timeout: NPM_TIMEOUT_MS,
    stdio: ['ignore', 'pipe', 'ignore'],
    windowsHide: true,
  });
  child.on('error', () => {});
  const printed = child.stdout ? await text(child.stdout).catch(() => '') : '';
  return Object.fromEntries([...printed.matchAll(/^(cache|prefix)=(.+)$/gm)].map(([, key, folder]) => [key, folder]));
}

function andAbove(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...andAbove(dirname(folder))];
}

/** For a bare name, npx prefers the project's copy, then a global one. Its own it keeps under a hash of the request. */
async function npxVersions({ name, spec, isBare }: Unpinned, launch: Launch): Promise<string[]> {
  const { cache, prefix } = await npmFolders(launch);
  if (!cache || !prefix) return [];
  const own = join(cache, '_npx', createHash('sha512').update(spec).digest('hex').slice(0, 16));
  const preferred = isBare ? [...andAbove(launch.cwd), isWindows ? prefix : join(prefix, 'lib')] : [];
  for (const folder of [...preferred, own]) {
    const manifest = await readFile(join(folder, 'node_modules', name, 'package.json'), 'utf8')
      .then(JSON.parse)
      .catch(() => null);
    if (typeof manifest?.version === 'string') return [manifest.version];
  }
  return [];
}

function normalised(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

async function versionsInEnvironment(environment: string, name: string): Promise<string[]> {
  const pythons = isWindows ? [''] : await namesIn(join(environment, 'lib'));
  const entries = await Promise.all(
    pythons.map((python) => namesIn(join(environment, 'lib', python, 'site-packages'))),
  );
  return entries.flat().flatMap((entry) => {
    const [, project = '', version = ''] = /^([^-]+)-(.+)\.dist-info$/.exec(entry) ?? [];
    return normalised(project) === normalised(name) ? version : [];
  });
}

/** For a bare name, uvx prefers an installed tool. Its cache does not tell which of several environments ran last. */
async function uvxVersions({ name, isBare }: Unpinned, { env }: Launch): Promise<string[]> {
  const home = homeFolder(env);
  const data = isWindows ? env.APPDATA : env.XDG_DATA_HOME;
  const tools = env.UV_TOOL_DIR ?? join(data ?? join(home, '.local/share'), 'uv/tools');
  const installed = isBare ? await versionsInEnvironment(join(tools, normalised(name)), name) : [];
  if (installed.length > 0) return installed;

  const usual = isWindows
    ? join(env.LOCALAPPDATA ?? home, 'uv/cache')
    : join(env.XDG_CACHE_HOME ?? join(home, '.cache'), 'uv');
  const archive = join(env.UV_CACHE_DIR ?? usual, 'archive-v0');
  const cached = await Promise.all(
    (await namesIn(archive)).map((id) => versionsInEnvironment(join(archive, id), name)),
  );
  return [...new Set(cached.flat())].sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
}

/** The versions on this machine that the command may be running. Nothing is fetched, and the package is not run. */
export function installedVersions(unpinned: Unpinned, launch: Launch): Promise<string[]> {
  return unpinned.runner === 'npx' ? npxVersions(unpinned, launch) : uvxVersions(unpinned, launch);
}
