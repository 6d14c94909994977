import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createApp } from '../../electron/core/app.ts';
import { checked } from '../../electron/core/contract/checked.ts';
import { describeProblem } from '../../electron/core/contract/describe.ts';
import { codexBinary, run } from './codex.ts';
import type { Scratch } from './scratch.ts';

export const cliProgram = join(import.meta.dirname, '../../dist/node/patchbay.cjs');

/** The core, as the scratch user runs it. With `desktop` it watches and supervises, as behind the window. */
export function openApp(user: Scratch, { desktop = false, env = {}, ...host } = {}) {
  const opened: string[] = [];
  const core = createApp({
    env: { PATCHBAY_CODEX: codexBinary, ...user.env, ...env },
    ...(desktop && { desktop: { openFile: async (file) => void opened.push(file), chooseFolder: async () => null } }),
    ...host,
  });
  const app = { ...core, ...checked(core) };
  onTestFinished(app.dispose);
  return {
    ...app,
    opened,
    /** The value of a call that has to succeed. */
    async ok(name, input = {}) {
      const reply = await app.call(name, input);
      if (!reply.ok) throw new Error(`${name}: ${describeProblem(reply.problem)}`);
      return reply.value;
    },
    /** The problem of a call that has to be refused. */
    async refused(name, input = {}) {
      const reply = await app.call(name, input);
      if (reply.ok) throw new Error(`${name} was not refused: ${JSON.stringify(reply.value)}`);
      return { ...reply.problem, message: describeProblem(reply.problem) };
    },
  };
}

/** Runs the built CLI as the scratch user. */
export async function patchbay(user: Scratch, args: string[], { cwd = user.home, env = {} } = {}) {
  const result = await run(user, process.execPath, [cliProgram, ...args], {
    cwd,
    env: { PATCHBAY_CODEX: codexBinary, ...env },
  });
  return { ...result, json: args.includes('--json') && result.stdout ? JSON.parse(result.stdout) : undefined };
}
