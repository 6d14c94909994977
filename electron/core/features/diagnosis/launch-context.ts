import { resolve } from 'node:path';
import { namesPassed, type Server } from '../../config/server.ts';
import { type CodexVariables, childVariables } from '../../config/variables.ts';
import type { Environment } from '../../system/environment.ts';
import { homeFolder } from '../../system/folders.ts';
import type { Command } from '../../system/process-tree.ts';

/** A server's settings, and the folder and the environment in which Codex would start it. */
export type LaunchContext = {
  readonly settings: Server['settings'];
  readonly folder: string;
  readonly environment: Environment;
  readonly variables: CodexVariables;
};

export function homeOf({ environment }: LaunchContext): string {
  return homeFolder(environment.variables);
}

/** The process that Codex would launch. */
export function commandOf(context: LaunchContext): Command {
  const { command = '', args = [], cwd = '.', env } = context.settings;
  return {
    command,
    args,
    cwd: resolve(context.folder, cwd),
    env: childVariables(context.variables, namesPassed(context), env),
  };
}

/** Those of the variables that Codex has and the server does not get. `NAME_*` stands for all that begin so. */
export function withheld(context: LaunchContext, names: readonly string[]): string[] {
  const { env } = commandOf(context);
  const all = Object.keys(context.environment.variables);
  const meant = names.flatMap((name) =>
    name.endsWith('_*') ? all.filter((one) => one.startsWith(name.slice(0, -1))) : name,
  );
  return [...new Set(meant)].filter((name) => context.variables(name) && !Object.hasOwn(env, name));
}

/** Which environment was checked, as the value that the messages select on. */
export function environmentName({ environment }: LaunchContext): 'shell' | 'process' {
  return environment.source === 'login-shell' ? 'shell' : 'process';
}

/** Names of variables as a problem's params. */
export function listed(names: readonly string[]): { variables: string; count: number } {
  return { variables: names.join(', '), count: names.length };
}
