import { loadConfig } from '../config/load.ts';
import { loadable } from '../config/lookup.ts';
import { configuredTools } from '../config/server.ts';
import { targetOf } from '../config/target.ts';
import { listServer } from '../features/servers/listing.ts';
import { maskSettings } from '../system/masking.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers = {
  async 'servers.list'({ workspace }, { showSecrets = false, withIgnored }) {
    const { servers, ignored, view } = loadable(await workspace.settledConfig());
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

  'servers.check': async (core, { names }) => (await import('../features/servers/check.ts')).checkServers(core, names),

  async 'servers.search'(core, input) {
    const supervisor = await core.supervisor();
    const query = input.query.trim().toLowerCase();
    const matches = (text: string): boolean => text.toLowerCase().includes(query);
    return core.workspace.config().servers.flatMap(({ name, settings }) => {
      const tools = [...(supervisor.status(name).toolNames ?? []), ...configuredTools(settings)];
      const matchingTools = new Set(tools.filter(matches)).size;
      return matchingTools > 0 || matches(name) || matches(targetOf(maskSettings(settings)))
        ? { name, matchingTools }
        : [];
    });
  },
};
