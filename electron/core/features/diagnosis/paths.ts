import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isRelative, isScript } from '../../config/path-words.ts';
import { headOf } from '../../mcp/launch-problems.ts';
import { readText } from '../../system/bounded-file.ts';
import { isPath } from '../../system/programs.ts';
import { commandOf, type LaunchContext } from './launch-context.ts';

/** The arguments, and the values of `--flag=value`, that could be paths. */
function operands({ settings }: LaunchContext): string[] {
  return (settings.args ?? [])
    .map((arg) => arg.replace(/^--[\w-]+=/, ''))
    .filter((word) => word && !/^[-@]|\n|(?<!^[a-z]):/i.test(word));
}

export function missingOperands(context: LaunchContext): string[] {
  const { cwd } = commandOf(context);
  return operands(context).filter((word) => !existsSync(resolve(cwd, word)));
}

/** The program or script that is named by a relative path. */
export function relativeProgram(context: LaunchContext): string | undefined {
  const { command = '' } = context.settings;
  if (isPath(command) && isRelative(command)) return command;
  return operands(context).find((word) => isScript(word) && isRelative(word));
}

/** The program that a script's `#!/usr/bin/env` line looks for on `PATH`, as `npx` does for `node`. */
export function interpreterOf(file: string): string | undefined {
  return /^#! ?\S*\/env +(?:-S +)?([\w.-]+)/.exec(headOf(file) ?? '')?.[1];
}

/** The program that a script's `#!` line names by its path, if that is not there. */
export function lostInterpreter(file: string): string | undefined {
  const named = /^#! ?(\/[^ \t\n]+)/.exec(headOf(file) ?? '')?.[1];
  return named && !existsSync(named) ? named : undefined;
}

/** The text of a script or a settings file. Empty for one that is over 64 KiB, unreadable or no plain file. */
export function shortText(file: string | null): string {
  try {
    return (file && readText(file, 1 / 16)) || '';
  } catch {
    return '';
  }
}
