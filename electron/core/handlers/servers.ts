import { listServer } from '../config/listing.ts';
import { loadable, serverNamed } from '../config/lookup.ts';
import { planServerSwitch } from '../config/plans/switches.ts';
import { targetOf } from '../config/target.ts';
import { refuse } from '../contract/problem.ts';
import { maskSettings } from '../secrets.ts';
import { configuredTools } from '../status/tool-rows.ts';
import { checkServers } from './check.ts';
import { edit } from './edit.ts';
import type { HandlersOf } from './handler.ts';

export const serverHandlers: HandlersOf<'servers' | 'server'> = {
  'servers.list': ({ workspace }, { showSecrets = false }) =>
    loadable(workspace.config()).servers.map((server) => listServer(server, showSecrets)),

  'servers.check': (core, { names }) => checkServers(core, names),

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

  'server.switch': (core, input) =>
    edit(core, input, (config) => planServerSwitch(serverNamed(config, input.server), input.enabled)),

  async 'server.restart'(core, { server }) {
    if (!serverNamed(core.workspace.config(), server).enabled) refuse('server-is-off', { server });
    await (await core.supervisor()).check(server);
    await core.publish();
  },

  async 'server.autoStart'({ workspace, preferences, publish }, { server, enabled }) {
    const { name } = serverNamed(workspace.config(), server);
    const others = preferences.get().neverAutoStart?.filter((other) => other !== name) ?? [];
    preferences.update({ neverAutoStart: enabled ? others : [...others, name] });
    await publish();
  },

  'server.log': async (core, { server, after }) => (await core.supervisor()).log(server, after),
};
