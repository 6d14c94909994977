import { join } from 'node:path';

/** A program and its arguments, as a config gives them. */
export type Words = { readonly command: string; readonly args: readonly string[] };

/** How a shared entry starts. `added` are the keys that sharing put into it, and that go again with it. */
export type Launcher = { readonly file: string; readonly added: readonly ('args' | 'cwd')[] };

export const SHELL = '/bin/sh';

/** A shell exports these of its own accord. */
export const SHELL_VARIABLES = ['PWD', 'SHLVL', '_'];

/** Configs hold this text, and a shared entry is known by it. It runs the server even where the launcher is missing. */
const SCRIPT = '[ -O "$0" ] && command . "$0"; exec /usr/bin/env -u PWD -u SHLVL -u _ -- "$@"';
const ADDED = ' # Patchbay added ';

export function sharingFolder(dataFolder: string): string {
  return join(dataFolder, 'sharing');
}

export function launcherFile(dataFolder: string): string {
  return join(sharingFolder(dataFolder), 'launcher.sh');
}

/** The arguments that stand before the server's own command. */
export function launcherArgs({ file, added }: Launcher): string[] {
  return ['-c', added.length > 0 ? SCRIPT + ADDED + added.join(' ') : SCRIPT, file];
}

/** The server's own words, and the launcher before them. Undefined unless `table` is the entry of a shared server. */
export function readEntry(table: unknown): (Words & { readonly launcher: Launcher }) | undefined {
  const { command: program, args: words } = Object(table);
  if (program !== SHELL || !Array.isArray(words) || words.some((word) => typeof word !== 'string')) return undefined;
  const [, script = '', file = '', command, ...args] = words as string[];
  const launcher = { file, added: (['args', 'cwd'] as const).filter((key) => script.includes(` ${key}`)) };
  const isOurs = launcherArgs(launcher).every((word, index) => word === words[index]);
  return isOurs && command !== undefined ? { command, args, launcher } : undefined;
}

/** An entry as it would be without the launcher. */
export function withOwnWords<T extends object>(table: T): T {
  const entry = readEntry(table);
  if (!entry) return table;
  const own = Object.assign(Object.create(null), table, { command: entry.command, args: entry.args });
  if (entry.args.length === 0 && entry.launcher.added.includes('args')) delete own.args;
  return own;
}
