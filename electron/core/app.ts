import * as z from 'zod/mini';
import type { Client } from './contract/client.ts';
import { type CommandName, commands, type Input, type Reply, type Result } from './contract/commands.ts';
import { problemOf, refuse } from './contract/problem.ts';
import { type Core, createCore } from './core.ts';
import { configHandlers } from './handlers/config.ts';
import type { Handler, Handlers } from './handlers/handler.ts';
import { historyHandlers } from './handlers/history.ts';
import { serverHandlers } from './handlers/servers.ts';
import { toolHandlers } from './handlers/tools.ts';
import type { Host } from './host.ts';

export type App = Client & { dispose(): Promise<void> };

const handlers: Handlers<CommandName> = { ...configHandlers, ...serverHandlers, ...toolHandlers, ...historyHandlers };

function validate<N extends CommandName>(name: N, input: unknown): Input<N> {
  if (!Object.hasOwn(commands, name)) refuse('bad-input', { detail: String(name) });
  const { data, error } = z.safeParse(z.strictObject(commands[name].input), input);
  if (error)
    refuse('bad-input', { detail: error.issues.map(({ path, code }) => `${path.join('.')} ${code}`).join(', ') });
  return data as Input<N>;
}

async function call<N extends CommandName>(core: Core, name: N, input: Input<N>): Promise<Reply<Result<N>>> {
  try {
    const valid = validate(name, input);
    const handler: Handler<N> = handlers[name];
    return { ok: true, value: await handler(core, valid) };
  } catch (error) {
    return { ok: false, problem: problemOf(error) };
  }
}

export function createApp(host: Host): App {
  const core = createCore(host);
  return {
    call: (name, input) => call(core, name, input),
    subscribe(listener) {
      core.listeners.add(listener);
      return () => core.listeners.delete(listener);
    },
    dispose: core.dispose,
  };
}
