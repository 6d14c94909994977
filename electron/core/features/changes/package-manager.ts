import { dirname, isAbsolute, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { namesPassed, type Server } from '../../config/server.ts';
import { childVariables, codexVariables } from '../../config/variables.ts';
import { problem, refuse } from '../../contract/problem.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { unlessAborted, within } from '../../system/deadline.ts';
import { ProcessTree } from '../../system/process-tree.ts';
import { findOn, ONLY_ON_PATH } from '../../system/programs.ts';

/** How the server's own process is started. */
export type Launch = { readonly command: string; readonly cwd: string; readonly env: Readonly<Record<string, string>> };

type Question = {
  readonly args: readonly string[];
  readonly input?: string;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
};

export type Answer = { readonly stdout: string; readonly stderr: string };

export async function launchOf(workspace: Workspace, server: Server): Promise<Launch> {
  const { command = '', cwd = '.', env } = server.settings;
  const variables = await codexVariables((await workspace.environment()).variables, workspace.config().view.codexHome);
  return {
    command,
    cwd: resolve(workspace.where().folder, cwd),
    env: childVariables(variables, namesPassed(server), env),
  };
}

/** Runs the npm or uv that goes with a server's `npx` or `uvx`, in the server's folder and with its variables. */
export async function askManager(manager: 'npm' | 'uv', launch: Launch, question: Question): Promise<Answer> {
  const { command, cwd, env } = launch;
  const { args, input = '', timeoutMs, signal } = question;
  const isRunner = isAbsolute(command) && /(?:npx|uvx?)(?:\.\w+)?$/i.test(command);
  const beside = isRunner ? findOn(undefined, join(dirname(command), manager)) : null;
  const program = beside ?? findOn(env.PATH, manager) ?? refuse('manager-missing', { manager });
  return within(timeoutMs, problem('manager-silent', { manager, seconds: timeoutMs / 1000 }), signal, async (late) => {
    const tree = new ProcessTree({ command: program, args, cwd, env: { ...env, ...ONLY_ON_PATH } });
    try {
      tree.stdin.end(input);
      const ended = Promise.all([text(tree.stdout), text(tree.stderr), tree.exited]);
      const [stdout, stderr, exit] = await unlessAborted(ended, late);
      return { stdout, stderr: 'error' in exit ? exit.error.message : stderr };
    } finally {
      await tree.stop({ closeMs: 0, terminateMs: 2000 });
    }
  });
}
