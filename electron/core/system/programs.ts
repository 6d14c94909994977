import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { Variables } from './environment.ts';

/**
 * For a program that Patchbay runs in the user's project. On Windows npm's `.cmd` files call a bare `node`, which
 * `cmd.exe` would otherwise look for in that project first.
 */
export const ONLY_ON_PATH: Readonly<Record<string, string>> =
  process.platform === 'win32' ? { NoDefaultCurrentDirectoryInExePath: '1' } : {};

export function isPath(word: string): boolean {
  return /[\\/]/.test(word);
}

/** Windows spells the variable in any case. */
export function pathOf(env: Variables): string | undefined {
  return env.PATH ?? env.Path;
}

function canRun(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Windows tells a program by its extension, which a name may leave out. */
function spellingsOf(file: string, pathExt = process.env.PATHEXT || '.EXE;.CMD;.BAT;.COM'): string[] {
  if (process.platform !== 'win32') return [file];
  const extensions = pathExt.split(';').filter(Boolean);
  const hasOne = extensions.some((extension) => file.toUpperCase().endsWith(extension.toUpperCase()));
  return [...(hasOne ? [file] : []), ...extensions.map((extension) => file + extension)];
}

/**
 * The file that a program's name or path stands for. A name is looked for on `path` alone: left to themselves, Windows,
 * `which` and `cross-spawn` begin in the working folder, which may be an untrusted project.
 */
export function findOn(path: string | undefined, program: string, pathExt?: string): string | null {
  const folders = isPath(program) ? ['.'] : (path ?? '').split(delimiter).filter(Boolean);
  for (const folder of folders) {
    const found = spellingsOf(resolve(folder.replace(/^"(.*)"$/, '$1'), program), pathExt).find(canRun);
    if (found) return found;
  }
  return null;
}
