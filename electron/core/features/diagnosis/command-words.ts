import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseDefinition } from '../../config/command-line.ts';
import { isPath } from '../../system/programs.ts';
import { commandOf, type LaunchContext } from './launch-context.ts';
import { expanded } from './placeholders.ts';
import { programName } from './runners.ts';

type Line = { readonly words: readonly string[]; readonly env: Readonly<Record<string, string>> };

const DRIVE = /^([a-z]):[\\/]/i;
const WINDOWS_PROGRAM = /\.(?:exe|cmd|bat)$/i;
/** The programs that Windows entries start a command through, and the options that they take before it. */
const WINDOWS_SHELLS: Readonly<Record<string, RegExp>> = {
  cmd: /^\/[a-z]$/i,
  powershell: /^-(?:c|command|noprofile|nologo|noninteractive)$/i,
  wsl: /^(?:-e|--exec|--)$/,
};

/** Puts together again the words that only a blank in a path had parted. */
function withWholePaths(words: readonly string[], cwd: string): string[] {
  const [first, ...rest] = words;
  if (first === undefined) return [];
  const upTo = (count: number): string => words.slice(0, count + 1).join(' ');
  const isThere = (text: string): boolean => existsSync(resolve(cwd, text.replace(/^--[\w-]+=/, '')));
  const taken = words.findLastIndex((_, count) => isPath(upTo(count)) && isThere(upTo(count)));
  return taken > 0 ? [upTo(taken), ...withWholePaths(rest.slice(taken), cwd)] : [first, ...withWholePaths(rest, cwd)];
}

/** The words that the author of a line meant, with paths written out. Undefined for a line that only a shell can run. */
export function readLine(context: LaunchContext, line: string): Line | undefined {
  try {
    const { settings } = parseDefinition(line);
    const { command, args = [], env = {} } = settings as { command: string; args?: string[]; env?: Line['env'] };
    const words = [command, ...args].map((word) => expanded(context, word) ?? word);
    return { words: withWholePaths(words, commandOf(context).cwd), env };
  } catch {
    return undefined;
  }
}

/** A word without the quotes around it, which only a shell would take off. */
export function unquoted(word: string): string {
  return word.replace(/^(["'])([^"']+)\1$/, '$2');
}

export function isWindowsCommand(command: string): boolean {
  const [first] = command.split(' ');
  const isForeign = DRIVE.test(command) || WINDOWS_PROGRAM.test(command);
  return process.platform !== 'win32' && (isForeign || Object.hasOwn(WINDOWS_SHELLS, programName(first)));
}

/** A Windows entry's words as this system takes them. Undefined if it names a file that cannot be reached from here. */
export function withoutWindows(context: LaunchContext): string[] | undefined {
  const { command, args } = commandOf(context);
  const split = (line: string): readonly string[] =>
    DRIVE.test(line) && WINDOWS_PROGRAM.test(line) ? [line] : (readLine(context, line)?.words ?? []);
  const [outer = '', ...rest] = [...split(command), ...args];
  const option = Object.hasOwn(WINDOWS_SHELLS, programName(outer)) ? WINDOWS_SHELLS[programName(outer)] : undefined;
  const inner = option ? rest.slice(rest.findIndex((word) => !option.test(word))) : [outer, ...rest];
  const [program, ...words] = inner.length === 1 ? split(inner[0] ?? '') : inner;
  // WSL has Windows' drives under /mnt.
  const mounted = (word: string): string =>
    word.replace(DRIVE, (_, letter: string) => `/mnt/${letter.toLowerCase()}/`).replaceAll('\\', '/');
  if (!program || words.some((word) => DRIVE.test(word) && !existsSync(mounted(word)))) return undefined;
  return [
    program.startsWith('/') ? program : programName(program),
    ...words.map((word) => (DRIVE.test(word) ? mounted(word) : word)),
  ];
}
