import { serverNamed } from '../../config/lookup.ts';
import type { Server } from '../../config/server.ts';
import { refuse } from '../../contract/problem.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';
import type { Events } from '../../runtime/events.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import type { Confinement } from '../../runtime/supervision/check.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';

export type Options = {
  readonly workspace: Workspace;
  readonly memory: Memory;
  readonly events: Events;
  supervisor(): Promise<Supervisor>;
  sandbox(): Promise<Confinement>;
  /** Only a form has a use for the arguments of the last call. */
  readonly remembersArguments: boolean;
};

export async function enabledServer({ workspace }: Options, name: string): Promise<Server> {
  const server = serverNamed(await workspace.loadableConfig(), name);
  return server.enabled ? server : refuse('server-is-off', { server: name });
}

/** Starts a server unless it is running, and gives what it offers. */
export async function started(options: Options, name: string): Promise<Catalogue> {
  await enabledServer(options, name);
  return (await options.supervisor()).offers(name);
}
