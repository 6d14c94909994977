import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { RunnerCall } from '../../config/unpinned.ts';
import type { Network } from '../../contract/sandbox.ts';
import { readText } from '../../system/bounded-file.ts';
import type { Command } from '../../system/process-tree.ts';

// npx and uvx would write where the user's own runs of them look for programs, so each sandbox has a cache of its own.

type Runner = RunnerCall['runner'];

export const BROWSERS = '.cache/ms-playwright';

const USER_INFO = /(?<=:\/\/)[^\s/"']*@/g;
const NPM_SETTING = /^\s*(?:(?:@[\w.-]+:)?registry|strict-ssl|ignore-scripts|min-release-age)\s*=.*/gm;

/** A runner finds a package in its cache only under the registry that it came from. `cleaned` keeps no key. */
const SETTINGS = {
  npx: {
    file: '.npmrc',
    variable: 'npm_config_userconfig',
    cleaned: (text: string): string => (text.match(NPM_SETTING) ?? []).join('\n').replace(USER_INFO, ''),
  },
  uvx: {
    file: '.config/uv/uv.toml',
    variable: 'UV_CONFIG_FILE',
    cleaned: (text: string): string => text.replace(USER_INFO, ''),
  },
} as const;

/** The one folder that every sandbox can write to. */
export function cacheIn(folder: string): string {
  return join(folder, 'cache');
}

function runnerOf({ command }: Command): Runner | undefined {
  const name = basename(command);
  return /^np[mx]$/.test(name) ? 'npx' : /^uvx?$/.test(name) ? 'uvx' : undefined;
}

/** The user's own settings for a runner, and the variable that points it to them. */
export function settingsOf(runner: Runner, home: string): { file: string; variable: string } {
  return { file: join(home, SETTINGS[runner].file), variable: SETTINGS[runner].variable };
}

function copyIn(folder: string, runner: Runner): string {
  return join(cacheIn(folder), basename(SETTINGS[runner].file));
}

/** Gives the sandbox the user's settings for its runner. True if something in them had to be left out. */
export function copySettings(launch: Command, folder: string, home: string): boolean {
  const runner = runnerOf(launch);
  const text = runner && readText(settingsOf(runner, home).file);
  if (!runner || typeof text !== 'string') return false;
  const [copy, cleaned] = [copyIn(folder, runner), SETTINGS[runner].cleaned(text)];
  mkdirSync(cacheIn(folder), { recursive: true, mode: 0o700 });
  // The server may have put a link in its place.
  rmSync(copy, { force: true, recursive: true });
  writeFileSync(copy, cleaned, { flag: 'wx' });
  return cleaned.trim() !== text.trim();
}

export function isPlaywright({ command, args }: Command): boolean {
  return [command, ...args].some((word) =>
    /@playwright\/mcp|(?:^|\/)(?:playwright-mcp|mcp-server-playwright)\b/.test(word),
  );
}

/** Playwright keeps its profiles in the user's cache, beside the browsers that the user runs too. */
export function browserVariables(launch: Command, folder: string, home: string): string[] {
  if (!isPlaywright(launch)) return [];
  const browsers = launch.env.PLAYWRIGHT_BROWSERS_PATH ? [] : [`PLAYWRIGHT_BROWSERS_PATH=${join(home, BROWSERS)}`];
  return [`XDG_CACHE_HOME=${cacheIn(folder)}`, `XDG_CONFIG_HOME=${cacheIn(folder)}`, ...browsers];
}

export function runnerVariables(launch: Command, folder: string, network: Network, home: string): string[] {
  const runner = runnerOf(launch);
  if (!runner) return [];
  const { file, variable } = settingsOf(runner, home);
  const inCache = (name: string): string => join(cacheIn(folder), name);
  const settings = existsSync(file) ? [`${variable}=${copyIn(folder, runner)}`] : [];
  if (runner === 'npx') {
    const offline = network === 'on' ? 'npm_config_prefer_offline=true' : 'npm_config_offline=true';
    return [`npm_config_cache=${inCache('npm')}`, offline, ...settings];
  }
  return [
    `UV_CACHE_DIR=${inCache('uv')}`,
    `UV_TOOL_DIR=${inCache('uv-tools')}`,
    ...(existsSync(join(home, '.local/share/uv/python')) ? [] : [`UV_PYTHON_INSTALL_DIR=${inCache('python')}`]),
    ...(network === 'on' ? [] : ['UV_OFFLINE=1']),
    ...settings,
  ];
}
