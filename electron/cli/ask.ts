import { paint } from './terminal.ts';

/** The first letter of the person's answer, or null if nobody is there to ask. */
export async function ask(prompt: string): Promise<string | null> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return null;
  const { createInterface } = await import('node:readline');
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) =>
    lines.once('close', () => resolve('')).question(paint(prompt), resolve),
  );
  lines.close();
  return answer.trim().toLowerCase().slice(0, 1);
}
