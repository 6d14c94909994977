import { readdirSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { CodexCopy } from '../contract/reports.ts';
import type { Variables } from '../system/environment.ts';
import { homeFolder } from '../system/folders.ts';
import { findOn, pathOf } from '../system/programs.ts';

const EDITOR_FOLDERS = ['.vscode', '.vscode-insiders', '.vscode-server', '.cursor', '.windsurf'];
const HOME_FOLDERS = ['.local/bin', '.npm-global/bin', '.volta/bin', '.bun/bin', '.cargo/bin'];
const WINDOWS_FOLDERS = ['Programs/OpenAI/Codex/bin', 'Microsoft/WinGet/Links'];
const SYSTEM_NAMES: Partial<Record<NodeJS.Platform, string>> = { win32: 'windows', darwin: 'macos' };

function childrenNewestFirst(folder: string, prefix = ''): string[] {
  try {
    const names = readdirSync(folder).filter((name) => name.startsWith(prefix));
    return names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true })).map((name) => join(folder, name));
  } catch {
    // Most of these folders are missing, and one that cannot be read must not end the search.
    return [];
  }
}

function firstIn(folders: readonly string[]): string | null {
  return findOn(folders.join(delimiter), 'codex');
}

function localAppData(env: Variables): string {
  return env.LOCALAPPDATA ?? join(homeFolder(env), 'AppData/Local');
}

function installerFolders(env: Variables): string[] {
  const home = homeFolder(env);
  const inHome = HOME_FOLDERS.map((bin) => join(home, bin));
  if (process.platform === 'win32')
    return [
      join(home, 'AppData/Roaming/npm'),
      ...WINDOWS_FOLDERS.map((bin) => join(localAppData(env), bin)),
      ...inHome,
    ];
  const nvm = childrenNewestFirst(join(home, '.nvm/versions/node')).map((version) => join(version, 'bin'));
  return [...inHome, '/opt/homebrew/bin', '/usr/local/bin', ...nvm];
}

/** The copy of Codex inside the IDE extension. */
function findInExtension(env: Variables): string | null {
  return firstIn(
    EDITOR_FOLDERS.flatMap((editor) =>
      childrenNewestFirst(join(homeFolder(env), editor, 'extensions'), 'openai.chatgpt-'),
    ).flatMap((extension) => childrenNewestFirst(join(extension, 'bin'), SYSTEM_NAMES[process.platform] ?? 'linux')),
  );
}

/** The copy of Codex inside its desktop app, which is now named ChatGPT. */
export function findInDesktopApp(env: Variables, platform = process.platform): string | null {
  if (platform === 'win32') {
    // Each update copies the program to a new folder that is named by a hash, and may leave the old ones.
    const bin = join(localAppData(env), 'OpenAI/Codex/bin');
    const copies = [bin, ...childrenNewestFirst(bin)].flatMap((folder) => firstIn([folder]) ?? []);
    return copies.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0] ?? null;
  }
  if (platform !== 'darwin') return firstIn(['/usr/lib/chatgpt/resources']);
  const resources = ['ChatGPT.app', 'Codex.app'].flatMap((app) =>
    ['/', homeFolder(env)].map((root) => join(root, 'Applications', app, 'Contents/Resources')),
  );
  return firstIn(resources.flatMap((folder) => [join(folder, 'codex-cli/bin'), folder]));
}

function findCli(env: Variables): string | null {
  return findOn(pathOf(env), 'codex') ?? firstIn(installerFolders(env));
}

/** Each brings a Codex of its own, and they all read one config. */
export function findCopies(env: Variables): Omit<CodexCopy, 'version'>[] {
  const found = [
    ['cli', findCli(env)],
    ['extension', findInExtension(env)],
    ['app', findInDesktopApp(env)],
  ] as const;
  return found.flatMap(([kind, program]) => (program ? { kind, program } : []));
}

/** The Codex program. One that was named is never swapped for another, even if it is not there. */
export function findCodex(named: string | undefined, env: Variables): string | null {
  if (named) return findOn(pathOf(env), named);
  return findCli(env) ?? findInExtension(env) ?? findInDesktopApp(env);
}
