import { paint } from './terminal.ts';

/** The packaged command on Windows is a program with windows, which the system gives no console input. */
export const isWindowsProgram = process.platform === 'win32' && process.versions.electron !== undefined;

/** Whether somebody is there to ask. */
export function hasTerminal(): boolean {
  return process.stderr.isTTY && process.stdin.isTTY;
}

/** A line that the person types, unseen if it is a secret. */
export async function askLine(prompt: string, isSecret: boolean): Promise<string> {
  const { createInterface } = await import('node:readline');
  const lines = createInterface({
    input: process.stdin,
    output: isSecret ? undefined : process.stderr,
    terminal: true,
  });
  lines.once('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  if (isSecret) process.stderr.write(paint(prompt));
  const answer = await new Promise<string>((resolve) =>
    lines.once('close', () => resolve('')).question(paint(prompt), resolve),
  );
  lines.close();
  if (isSecret) process.stderr.write('\n');
  return answer.trim();
}

/** The first letter of the person's answer, or null if nobody is there to ask. */
export async function ask(prompt: string): Promise<string | null> {
  if (!hasTerminal()) return null;
  return (await askLine(prompt, false)).toLowerCase().slice(0, 1);
}
