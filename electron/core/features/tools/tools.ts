import { serverNamed } from '../../config/lookup.ts';
import { withReach } from '../../config/plans/reach.ts';
import { planApproval } from '../../config/plans/settings.ts';
import { planListMode, planToolSwitches } from '../../config/plans/switches.ts';
import type { Server } from '../../config/server.ts';
import { configuredTools, idOf } from '../../config/server.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Problem } from '../../contract/problem.ts';
import type { Tool } from '../../mcp/catalogue.ts';
import { currentCatalogue, requireTools } from '../../runtime/memory/results.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { LimitsOptions } from './limits.ts';
import { createLimits } from './limits.ts';
import { toolNotes } from './notes.ts';
import { toolRows, toolsOverview } from './rows.ts';

type Options = LimitsOptions & { supervisor(): Promise<Supervisor> };

export type Tools = Feature<'tools'> & { seedLimits(server: Server): Promise<void> };

export function createTools(options: Options): Tools {
  const { workspace, preferences, memory, edit, supervisor } = options;
  const limits = createLimits(options);
  const knownTools = (server: Server): readonly Tool[] => requireTools(memory, server, workspace.where());
  const notesOn = (server: Server, tool: string): Problem[] =>
    toolNotes(server, tool, currentCatalogue(memory, server, workspace.where()));

  const handlers: Handlers<'tools'> = {
    ...limits.handlers,

    async 'tools.list'({ server }) {
      const config = workspace.config();
      return toolRows(config, serverNamed(config, server), (await supervisor()).catalogue(server));
    },

    async 'tools.overview'({ server: name }) {
      const { catalogue, status } = await supervisor();
      const config = workspace.config();
      const server = serverNamed(config, name);
      const seedsLimits = memory(idOf(server)).preferences().seeded !== undefined;
      return { ...toolsOverview(config, server, catalogue(name)), seedsLimits, outdated: status(name).isOutdated };
    },

    'tools.switchAll': ({ server: name, on, ...writing }) =>
      edit(writing, (config) => {
        const server = serverNamed(config, name);
        const isWanted = ({ annotations }: Tool): boolean =>
          on === 'all' || (on === 'read-only' && annotations?.readOnlyHint === true);
        // A tool that only the config names has no hints, and no business on an allow-list that is being narrowed.
        const { enabled_tools: allowed = [], disabled_tools: denied = [] } = server.settings;
        const wanted = new Map([
          ...(on === 'all' ? denied : allowed).map((tool) => [tool, on === 'all'] as const),
          ...knownTools(server).map((tool) => [tool.name, isWanted(tool)] as const),
        ]);
        const change = phrase(`change.tools-${on}`, { server: name });
        const plan = planToolSwitches(config, server, { wanted, change }, writing.scope);
        return withReach(plan, { server, wanted }, preferences.get().knownFolders);
      }),

    'tools.listMode': ({ server: name, mode, ...writing }) =>
      edit(writing, (config) => {
        const server = serverNamed(config, name);
        const offered = knownTools(server).map((tool) => tool.name);
        const { tools: _, ...lists } = server.settings;
        return planListMode(
          config,
          server,
          { mode, tools: [...new Set([...offered, ...configuredTools(lists)])] },
          writing.scope,
        );
      }),

    'tools.switch': ({ server: name, tool, enabled, ...writing }) =>
      edit(writing, (config) => {
        const server = serverNamed(config, name);
        const change = phrase(enabled ? 'change.tool-on' : 'change.tool-off', { server: name, tool });
        const wanted = new Map([[tool, enabled]]);
        const plan: Plan = {
          ...planToolSwitches(config, server, { wanted, change }, writing.scope),
          notes: () => notesOn(server, tool),
        };
        return withReach(plan, { server, wanted }, preferences.get().knownFolders);
      }),

    'tools.approval': ({ server: name, tool, mode, ...writing }) =>
      edit(writing, (config) => {
        const server = serverNamed(config, name);
        const plan = planApproval(config, server, { tool, mode }, writing.scope);
        return tool === undefined ? plan : { ...plan, notes: () => notesOn(server, tool) };
      }),
  };

  return { handlers, seedLimits: limits.seedLimits };
}
