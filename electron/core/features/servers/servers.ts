import { loadConfig } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import { idOf, keyOf } from '../../config/server.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { refuse } from '../../contract/problem.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Memory, ServerMemory } from '../../runtime/memory/memory.ts';
import { lazy } from '../../system/lazy.ts';
import type { CheckOptions } from './check.ts';
import { listServer } from './listing.ts';

type Options = CheckOptions & { readonly memory: Memory; readonly edit: Edit };

export function createServers(options: Options): Feature<'servers'> {
  const { workspace, memory, events, edit, supervisor } = options;
  const remembered = (name: string): ServerMemory => memory(idOf(serverNamed(workspace.config(), name)));
  const search = lazy(async () => (await import('./search.ts')).createSearch(workspace, await supervisor()));

  const handlers: Handlers<'servers'> = {
    async 'servers.list'({ showSecrets = false, withIgnored }) {
      const { servers, ignored, view } = await workspace.loadableConfig();
      const listed = servers.map((server) => listServer(server, showSecrets));
      if (!withIgnored || !ignored.some(({ bytes }) => bytes)) return listed;
      const untrusted = loadConfig({ ...view, asIfTrusted: true }).servers.filter(({ layer }) =>
        ignored.some(({ file }) => file === layer.file),
      );
      return [
        ...listed,
        ...untrusted.map((server) => ({ ...listServer(server, showSecrets), enabled: false, ignored: true as const })),
      ];
    },

    'servers.check': async ({ names }) => (await import('./check.ts')).checkServers(options, names),

    'servers.search': async ({ query }) => (await search())(query),

    async 'servers.switch'(input) {
      const { planServerSwitch } = await import('../../config/plans/switches.ts');
      return edit(input, (config) =>
        planServerSwitch(config, serverNamed(config, input.server), input.enabled, input.scope),
      );
    },

    async 'servers.restart'({ server }) {
      if (!serverNamed(workspace.config(), server).enabled) refuse('server-is-off', { server });
      await (await supervisor()).check(server);
      await events.publish();
    },

    async 'servers.autoStart'({ server, enabled }) {
      await remembered(server).prefer(() => ({ manualStart: enabled ? undefined : true }));
      await events.publish();
    },

    'servers.told': () =>
      workspace
        .config()
        .servers.map(idOf)
        .map((id) => [keyOf(id), memory(id).read('told') ?? {}]),

    'servers.tell'({ server, topic, news }) {
      const { read, write } = remembered(server);
      write('told', { ...read('told'), [topic]: news });
    },
  };
  return { handlers };
}
