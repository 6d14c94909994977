import { resolve } from 'node:path';
import { namesPassed, type Server } from '../../config/server.ts';
import { type CodexVariables, childVariables } from '../../config/variables.ts';
import type { Environment } from '../../system/environment.ts';
import { homeFolder } from '../../system/folders.ts';
import type { Command } from '../../system/process-tree.ts';

/** A server's settings, and the folder and the environment in which Codex would start it. */
export type Site = {
  readonly settings: Server['settings'];
  readonly folder: string;
  readonly environment: Environment;
  readonly variables: CodexVariables;
};

export function homeOf({ environment }: Site): string {
  return homeFolder(environment.variables);
}

/** The process that Codex would launch. */
export function commandOf(site: Site): Command {
  const { command = '', args = [], cwd = '.', env } = site.settings;
  return { command, args, cwd: resolve(site.folder, cwd), env: childVariables(site.variables, namesPassed(site), env) };
}

/** Those of the variables that Codex has and the server does not get. */
export function withheld(site: Site, names: readonly string[]): string[] {
  const { env } = commandOf(site);
  return names.filter((name) => site.variables(name) && !Object.hasOwn(env, name));
}

/** Which environment was checked, as the value that the messages select on. */
export function lookedIn({ environment }: Site): 'shell' | 'process' {
  return environment.source === 'login-shell' ? 'shell' : 'process';
}
