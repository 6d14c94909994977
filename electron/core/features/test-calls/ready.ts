import { loadable, serverNamed } from '../../config/lookup.ts';
import type { Server } from '../../config/server.ts';
import { ProblemError, problem, refuse } from '../../contract/problem.ts';
import type { Core } from '../../core.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';

export async function enabledServer({ workspace }: Core, name: string): Promise<Server> {
  const server = serverNamed(loadable(await workspace.settledConfig()), name);
  return server.enabled ? server : refuse('server-is-off', { server: name });
}

/** Starts a server unless it is running, and gives what it offers. */
export async function started(core: Core, name: string): Promise<Catalogue> {
  await enabledServer(core, name);
  const supervisor = await core.supervisor();
  if (!supervisor.isReady(name)) {
    const { status, problems } = await supervisor.check(name);
    if (status !== 'ready') throw new ProblemError(problems[0] ?? problem('server-stopped'));
  }
  return supervisor.catalogue(name) ?? refuse('server-stopped');
}
