import * as z from 'zod/mini';
import type { Client } from './client.ts';
import type { CommandName } from './commands/index.ts';
import { problem } from './problem.ts';

/** The window's first frame waits for these. Their handlers read no input, so the schemas can be built later. */
const OPENING: readonly CommandName[] = ['snapshot', 'preferences.language'];

async function faultIn(name: CommandName, input: unknown): Promise<string | undefined> {
  if (OPENING.includes(name)) return undefined;
  const { commands } = await import('./commands/index.ts');
  if (!Object.hasOwn(commands, name)) return String(name);
  const { error } = z.safeParse(z.strictObject(commands[name].input), input);
  return error?.issues.map(({ path, code }) => `${path.join('.')} ${code}`).join(', ');
}

/** For a caller in another process, for which the compiler cannot vouch. */
export function checked({ call, subscribe }: Client): Client {
  return {
    subscribe,
    async call(name, input) {
      const detail = await faultIn(name, input);
      // The parsed copy would lack a key named `__proto__`, which is a valid name for a variable or a tool.
      return detail === undefined ? call(name, input) : { ok: false, problem: problem('bad-input', { detail }) };
    },
  };
}
