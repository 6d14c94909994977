import { text } from 'node:stream/consumers';
import { wrap } from '../../config/wrappers/nesting.ts';
import type { Sandbox } from '../../config/wrappers/sandbox.ts';
import { maskText } from '../../contract/mask.ts';
import { type Problem, ProblemError } from '../../contract/problem.ts';
import { unlessAborted } from '../../system/deadline.ts';
import { type Command, ProcessTree } from '../../system/process-tree.ts';

export type Finished = { readonly failed: boolean; readonly stdout: string; readonly stderr: string };

const STDERR_LINES = 12;

/** Runs a command to its end, or until the signal, and leaves no process. */
export async function runToEnd(command: Command, signal: AbortSignal, sandbox?: Sandbox): Promise<Finished> {
  const tree = new ProcessTree(wrap(command, { sandbox }));
  tree.stdin.end();
  try {
    const ended = Promise.all([text(tree.stdout), text(tree.stderr), tree.exited]);
    const [stdout, stderr, exit] = await unlessAborted(ended, signal);
    return 'error' in exit
      ? { failed: true, stdout, stderr: exit.error.message }
      : { failed: exit.code !== 0, stdout, stderr };
  } catch (error) {
    return { failed: true, stdout: '', stderr: (error as Error).message };
  } finally {
    await tree.stop({ closeMs: 0, terminateMs: 2000 });
  }
}

/** Refuses with the last that a failed command has said. */
export function refuseAfter({ stderr }: Finished, cause: Problem): never {
  const lines = stderr.split('\n').filter((line) => line.trim());
  throw new ProblemError({ ...cause, evidence: { stderr: lines.slice(-STDERR_LINES).map((line) => maskText(line)) } });
}
