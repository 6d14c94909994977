import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { isRelative, isScript } from '../../config/path-words.ts';
import { headOf } from '../../mcp/launch-problems.ts';
import { findOn, isPath } from '../../system/programs.ts';
import { commandOf, homeOf, type LaunchContext } from './launch-context.ts';

/** Installers put programs here, and leave it to a shell's start-up files to find them. */
const INSTALL_FOLDERS = '.local/bin .cargo/bin .bun/bin .deno/bin .volta/bin .npm-global/bin go/bin'.split(' ');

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

export function findInstalled(context: LaunchContext, program: string): string | null {
  const folders = [...INSTALL_FOLDERS.map((bin) => join(homeOf(context), bin)), '/opt/homebrew/bin'];
  return findOn(folders.join(delimiter), program);
}

/** The program that a script's `#!/usr/bin/env` line looks for on `PATH`, as `npx` does for `node`. */
export function interpreterOf(file: string): string | undefined {
  return /^#! ?\S*\/env +(?:-S +)?([\w.-]+)/.exec(headOf(file) ?? '')?.[1];
}
