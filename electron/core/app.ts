import type { Client } from './contract/client.ts';
import type { CommandName, Input, Reply, Result } from './contract/commands/index.ts';
import { problemOf } from './contract/problem.ts';
import { type Core, createCore } from './core.ts';
import type { Handler, Handlers } from './handlers/handler.ts';
import type { Host } from './host.ts';

export type App = Client & { dispose(): Promise<void> };

/** A command's name starts with its group. Groups load when first used, so that each command starts quickly. */
const groups: Record<string, () => Promise<{ handlers: Handlers }>> = {
  snapshot: async () => ({ handlers: { snapshot: (core) => core.snapshot() } }),
  bench: () => import('./handlers/bench.ts'),
  doctor: () => import('./handlers/doctor.ts'),
  diagnosis: () => import('./handlers/diagnosis.ts'),
  auth: () => import('./handlers/auth.ts'),
  sharing: () => import('./handlers/sharing.ts'),
  import: () => import('./handlers/import.ts'),
  registry: () => import('./handlers/registry.ts'),
  sets: () => import('./handlers/sets.ts'),
  context: () => import('./handlers/context.ts'),
  toolChanges: () => import('./handlers/tool-changes.ts'),
  keys: () => import('./handlers/keys.ts'),
  codex: () => import('./handlers/codex.ts'),
  config: () => import('./handlers/config.ts'),
  definition: () => import('./handlers/definition.ts'),
  history: () => import('./handlers/history.ts'),
  language: () => import('./handlers/language.ts'),
  limits: () => import('./handlers/limits.ts'),
  project: () => import('./handlers/project.ts'),
  server: () => import('./handlers/server.ts'),
  servers: () => import('./handlers/servers.ts'),
  settings: () => import('./handlers/settings.ts'),
  tool: () => import('./handlers/tool.ts'),
  tools: () => import('./handlers/tools.ts'),
  view: () => import('./handlers/view.ts'),
};

async function call<N extends CommandName>(core: Core, name: N, input: Input<N>): Promise<Reply<Result<N>>> {
  try {
    const loaded = await Promise.all(Object.values(groups).map((load) => load()));
    const handlers = Object.assign({}, ...loaded.map((group) => group.handlers));
    return { ok: true, value: await (handlers as Record<N, Handler<N>>)[name](core, input) };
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
