export type Variables = Readonly<Record<string, string | undefined>>;

/** What Codex itself would be started with. */
export type Environment = { readonly source: 'login-shell' | 'process'; readonly variables: Variables };

const SHELL_TIMEOUT_MS = 10_000;
/** Start-up files print things too, so the variables stand between two of these. */
const FENCE = '__PATCHBAY_VARIABLES__';

/**
 * Runs the shell in a session of its own: an interactive shell would otherwise take over the terminal,
 * and one that hangs in a start-up file has to be ended together with what it waits for.
 */
async function printVariables(env: Variables, timeoutMs: number): Promise<string> {
  const [{ spawn }, { userInfo }] = await Promise.all([import('node:child_process'), import('node:os')]);
  const script = `echo ${FENCE}; /usr/bin/env -0; echo ${FENCE}`;
  const shell = spawn(env.SHELL || userInfo().shell || '/bin/sh', ['-ilc', script], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const timer = setTimeout(() => {
    shell.stdout.destroy();
    if (shell.pid && shell.exitCode === null && !shell.signalCode) process.kill(-shell.pid, 'SIGKILL');
  }, timeoutMs);
  shell.on('error', () => shell.stdout.destroy());
  try {
    let output = '';
    for await (const text of shell.stdout.setEncoding('utf8')) {
      output += text;
      const [, variables, after] = output.split(`${FENCE}\n`);
      if (variables && after !== undefined) return variables;
    }
    return '';
  } finally {
    clearTimeout(timer);
  }
}

/** An app started from a dock lacks what the user's shell sets up, `PATH` above all. */
export async function loginEnvironment(env: Variables, timeoutMs: number = SHELL_TIMEOUT_MS): Promise<Environment> {
  const printed = process.platform === 'win32' ? '' : await printVariables(env, timeoutMs).catch(() => '');
  if (!printed) return { source: 'process', variables: env };
  const entries = [...printed.matchAll(/([^=\0]+)=([^\0]*)\0/g)].map(([, name, value]) => [name, value]);
  return { source: 'login-shell', variables: Object.fromEntries(entries) };
}
