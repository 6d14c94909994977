import type { Variables } from './environment.ts';

const TIMEOUT_MS = 10_000;

/** Runs git in a folder. `status` is undefined if git is missing or did not finish. */
export async function git(
  folder: string,
  args: readonly string[],
  env: Variables,
): Promise<{ status: number | undefined; output: string }> {
  const [{ execFile }, { findOn, pathOf }] = await Promise.all([import('node:child_process'), import('./programs.ts')]);
  const program = findOn(pathOf(env), 'git', '.EXE');
  if (!program) return { status: undefined, output: '' };
  // A repository's own settings can name a program for git to run, and this one may not be trusted.
  const all = ['-c', 'core.fsmonitor=false', '-C', folder, ...args];
  return new Promise((resolve) =>
    execFile(program, all, { env, timeout: TIMEOUT_MS, windowsHide: true }, (error, output) => {
      const code = error ? error.code : 0;
      resolve({ status: typeof code === 'number' ? code : undefined, output });
    }),
  );
}
