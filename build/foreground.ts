import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs a command on this terminal and gives its exit code. It outlasts Ctrl-C, so that the caller can clean up. */
export async function runInForeground(command: readonly string[], env: NodeJS.ProcessEnv): Promise<number> {
  const [program = '', ...args] = command;
  const child = spawn(program, args, { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  return code ?? 1;
}
