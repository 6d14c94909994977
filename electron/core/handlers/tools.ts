import { serverNamed } from '../config/lookup.ts';
import { withReach } from '../config/plans/reach.ts';
import { planListMode, planToolSwitches } from '../config/plans/switches.ts';
import { configuredTools } from '../config/server.ts';
import { phrase } from '../contract/messages/index.ts';
import { refuse } from '../contract/problem.ts';
import type { Core } from '../core.ts';
import { toolRows, toolsOverview } from '../features/tools/rows.ts';
import type { Tool } from '../mcp/catalogue.ts';
import { edit } from '../runtime/editing/edit.ts';
import { lastTools } from '../runtime/memory/results.ts';
import type { Handlers } from './handler.ts';

export function knownTools({ dataFolder }: Core, server: string): readonly Tool[] {
  return lastTools(dataFolder, server) ?? refuse('no-catalogue', { server });
}

export const handlers: Handlers = {
  async 'tools.list'(core, { server }) {
    const config = core.workspace.config();
    return toolRows(config, serverNamed(config, server), (await core.supervisor()).catalogue(server));
  },

  async 'tools.overview'(core, { server }) {
    const config = core.workspace.config();
    const overview = toolsOverview(config, serverNamed(config, server), (await core.supervisor()).catalogue(server));
    return { ...overview, seedsLimits: core.preferences.get().seeding?.some((one) => one.server === server) ?? false };
  },

  'tools.switchAll': (core, { server: name, on, ...writing }) =>
    edit(core, writing, (config) => {
      const server = serverNamed(config, name);
      const isWanted = ({ annotations }: Tool): boolean =>
        on === 'all' || (on === 'read-only' && annotations?.readOnlyHint === true);
      // A tool that only the config names has no hints, and no business on an allow-list that is being narrowed.
      const { enabled_tools: allowed = [], disabled_tools: denied = [] } = server.settings;
      const wanted = new Map([
        ...(on === 'all' ? denied : allowed).map((tool) => [tool, on === 'all'] as const),
        ...knownTools(core, name).map((tool) => [tool.name, isWanted(tool)] as const),
      ]);
      const change = phrase(`change.tools-${on}`, { server: name });
      const plan = planToolSwitches(config, server, { wanted, change }, writing.scope);
      return withReach(plan, { server, wanted }, core.preferences.get().knownFolders);
    }),

  'tools.listMode': (core, { server: name, mode, ...writing }) =>
    edit(core, writing, (config) => {
      const server = serverNamed(config, name);
      const offered = knownTools(core, name).map((tool) => tool.name);
      const { tools: _, ...lists } = server.settings;
      return planListMode(
        config,
        server,
        { mode, tools: [...new Set([...offered, ...configuredTools(lists)])] },
        writing.scope,
      );
    }),
};
