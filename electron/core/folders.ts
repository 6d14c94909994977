import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Variables } from './host.ts';

export function homeFolder(env: Variables): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
}

/** Where Patchbay keeps its settings, history and caches. */
export function dataFolder(env: Variables): string {
  return resolve(env.PATCHBAY_HOME || envPaths('patchbay', { suffix: '' }).data);
}

export function defaultCodexHome(env: Variables): string {
  return join(homeFolder(env), '.codex');
}

export function defaultSystemFolder(env: Variables): string {
  return process.platform === 'win32' ? join(env.ProgramData ?? 'C:\\ProgramData', 'OpenAI', 'Codex') : '/etc/codex';
}
