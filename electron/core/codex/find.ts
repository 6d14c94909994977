import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import which from 'which';
import type { Variables } from '../system/environment.ts';
import { homeFolder } from '../system/folders.ts';

const EDITOR_FOLDERS = ['.vscode', '.vscode-insiders', '.vscode-server', '.cursor', '.windsurf'];
const HOME_FOLDERS = ['.local/bin', '.npm-global/bin', '.volta/bin', '.bun/bin', '.cargo/bin'];
const WINDOWS_FOLDERS = ['Programs/OpenAI/Codex/bin', 'OpenAI/Codex/bin', 'Microsoft/WinGet/Links'];
const SYSTEM_NAMES: Partial<Record<NodeJS.Platform, string>> = { win32: 'windows', darwin: 'macos' };

function childrenNewestFirst(folder: string, prefix = ''): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(prefix)) : [];
  return names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true })).map((name) => join(folder, name));
}

/** Where installers put Codex, then the copies inside the IDE extension and the desktop app. */
function usualFolders(env: Variables): string[] {
  const home = homeFolder(env);
  const inHome = HOME_FOLDERS.map((bin) => join(home, bin));
  const extensions = EDITOR_FOLDERS.flatMap((editor) =>
    childrenNewestFirst(join(home, editor, 'extensions'), 'openai.chatgpt-'),
  ).flatMap((extension) => childrenNewestFirst(join(extension, 'bin'), SYSTEM_NAMES[process.platform] ?? 'linux'));
  if (process.platform === 'win32') {
    const installed = WINDOWS_FOLDERS.map((bin) => join(home, 'AppData/Local', bin));
    return [join(home, 'AppData/Roaming/npm'), ...installed, ...inHome, ...extensions];
  }
  const nvm = childrenNewestFirst(join(home, '.nvm/versions/node')).map((version) => join(version, 'bin'));
  const apps = ['/', home].map((root) => join(root, 'Applications/Codex.app/Contents/Resources'));
  return [...inHome, '/opt/homebrew/bin', '/usr/local/bin', ...nvm, ...extensions, ...apps];
}

/** The Codex program. One that was named is never swapped for another, even if it is not there. */
export function findCodex(named: string | undefined, env: Variables): string | null {
  const lookIn = (path = ''): string | null => which.sync(named || 'codex', { path, nothrow: true });
  return lookIn(env.PATH ?? env.Path) ?? (named ? null : lookIn(usualFolders(env).join(delimiter)));
}
