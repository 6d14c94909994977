import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import type { Variables } from '../system/environment.ts';
import { findOn, ONLY_ON_PATH, pathOf } from '../system/programs.ts';

const TIMEOUT_MS = 15_000;

/** An installed Codex, and how to run it for the config in view. */
export type Codex = {
  readonly program: string;
  /** Missing if it does not say. */
  readonly version?: string;
  readonly codexHome: string;
  readonly folder: string;
  readonly env: Variables;
  /** Ends it early. */
  readonly signal?: AbortSignal;
};

/** npm's `codex.cmd` only has Node run a script. Without `cmd.exe` between, no `node` of the project can be picked. */
function wordsFor({ program, env }: Pick<Codex, 'program' | 'env'>): [string, ...string[]] {
  const folder = dirname(program);
  const script = join(folder, 'node_modules/@openai/codex/bin/codex.js');
  const node =
    /\.cmd$/i.test(program) && existsSync(script) && findOn([folder, pathOf(env)].join(delimiter), 'node', '.EXE');
  return node ? [node, script] : [program];
}

/** Starts Codex, and ends it if it still runs after `timeout` milliseconds. */
export function spawnCodex(codex: Codex, args: string[], timeout = TIMEOUT_MS): ChildProcessWithoutNullStreams {
  const { program, codexHome, folder, env, signal } = codex;
  const options = {
    cwd: folder,
    env: { ...env, ...ONLY_ON_PATH, CODEX_HOME: codexHome },
    timeout,
    signal,
    windowsHide: true,
  };
  const [command, ...leading] = wordsFor({ program, env });
  return spawn(command, [...leading, ...args], options) as ChildProcessWithoutNullStreams;
}

/** Runs Codex to its end. */
export async function outputOf(
  codex: Codex,
  args: string[],
  timeout?: number,
): Promise<{ stdout: string; stderr: string; failed: boolean }> {
  const child = spawnCodex(codex, args, timeout);
  child.stdin.end();
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, failed: code !== 0 };
}
