import { delimiter, resolve } from 'node:path';
import which from 'which';
import type { Variables } from './environment.ts';

/**
 * For a program that Patchbay runs in the user's project. On Windows npm's `.cmd` files call a bare `node`, which
 * `cmd.exe` would otherwise look for in that project first.
 */
export const ONLY_ON_PATH = process.platform === 'win32' ? { NoDefaultCurrentDirectoryInExePath: '1' } : {};

export function isPath(word: string): boolean {
  return /[\\/]/.test(word);
}

/** Windows spells the variable in any case. */
export function pathOf(env: Variables): string | undefined {
  return env.PATH ?? env.Path;
}

/**
 * The file that a program's name or path stands for. A name is looked for on `path` alone: left to themselves, Windows,
 * `which` and `cross-spawn` begin in the working folder, which may be an untrusted project.
 */
export function findOn(path: string | undefined, program: string, pathExt?: string): string | null {
  const folders = isPath(program) ? ['.'] : (path ?? '').split(delimiter).filter(Boolean);
  for (const folder of folders) {
    const found = which.sync(resolve(folder.replace(/^"(.*)"$/, '$1'), program), { pathExt, nothrow: true });
    if (found) return found;
  }
  return null;
}
