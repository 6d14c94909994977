import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import which from 'which';
import { isRelative, isScript } from '../../config/path-words.ts';
import { headOf, isPath } from '../../mcp/launch-problems.ts';
import { commandOf, homeOf, type Site } from './site.ts';

/** Installers put programs here, and leave it to a shell's start-up files to find them. */
const INSTALL_FOLDERS = '.local/bin .cargo/bin .bun/bin .deno/bin .volta/bin .npm-global/bin go/bin'.split(' ');

/** The arguments, and the values of `--flag=value`, that could be paths. */
function operands({ settings }: Site): string[] {
  return (settings.args ?? [])
    .map((arg) => arg.replace(/^--[\w-]+=/, ''))
    .filter((word) => word && !/^[-@]|\n|(?<!^[a-z]):/i.test(word));
}

export function missingOperands(site: Site): string[] {
  const { cwd } = commandOf(site);
  return operands(site).filter((word) => !existsSync(resolve(cwd, word)));
}

/** The program or script that is named by a relative path. */
export function relativeProgram(site: Site): string | undefined {
  const { command = '' } = site.settings;
  if (isPath(command) && isRelative(command)) return command;
  return operands(site).find((word) => isScript(word) && isRelative(word));
}

export function findOn(path: string | undefined, program: string): string | null {
  return path ? which.sync(program, { path, nothrow: true }) : null;
}

export function findInstalled(site: Site, program: string): string | null {
  const folders = [...INSTALL_FOLDERS.map((bin) => join(homeOf(site), bin)), '/opt/homebrew/bin'];
  return findOn(folders.join(delimiter), program);
}

/** The program that a script's `#!/usr/bin/env` line looks for on `PATH`, as `npx` does for `node`. */
export function interpreterOf(file: string): string | undefined {
  return /^#! ?\S*\/env +(?:-S +)?([\w.-]+)/.exec(headOf(file) ?? '')?.[1];
}
