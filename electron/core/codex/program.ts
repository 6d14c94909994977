import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import spawn from 'cross-spawn';
import type { Variables } from '../host.ts';

const TIMEOUT_MS = 15_000;

/** An installed Codex, and how to run it for the config in view. */
export type Codex = {
  readonly program: string;
  readonly codexHome: string;
  readonly folder: string;
  readonly env: Variables;
};

/** Starts Codex for one short question. */
export function spawnCodex({ program, codexHome, folder, env }: Codex, args: string[]): ChildProcessWithoutNullStreams {
  const options = { cwd: folder, env: { ...env, CODEX_HOME: codexHome }, timeout: TIMEOUT_MS, windowsHide: true };
  return spawn(program, args, options) as ChildProcessWithoutNullStreams;
}
