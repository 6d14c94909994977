import { serverNamed } from '../../config/lookup.ts';
import { planApproval } from '../../config/plans/settings.ts';
import type { Server } from '../../config/server.ts';
import { idOf } from '../../config/server.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import type { Problem } from '../../contract/problem.ts';
import { currentCatalogue } from '../../runtime/memory/results.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { LimitsOptions } from './limits.ts';
import { createLimits } from './limits.ts';
import { toolNotes } from './notes.ts';
import { toolRows, toolsOverview } from './rows.ts';
import { createSwitches } from './switches.ts';

type Options = LimitsOptions & { supervisor(): Promise<Supervisor> };

export type Tools = Feature<'tools'> & { seedLimits(server: Server): Promise<void> };

export function createTools(options: Options): Tools {
  const { workspace, memory, edit, supervisor } = options;
  const limits = createLimits(options);
  const notesOn = (server: Server, tool: string): Problem[] =>
    toolNotes(server, tool, currentCatalogue(memory, server, workspace.where()));

  const handlers: Handlers<'tools'> = {
    ...limits.handlers,
    ...createSwitches(options),

    async 'tools.list'({ server, measure = false }) {
      const measured = await (await options.activity()).measuredLimits(server, measure);
      const config = workspace.config();
      return toolRows(config, serverNamed(config, server), (await supervisor()).catalogue(server), measured);
    },

    async 'tools.overview'({ server: name }) {
      const { catalogue, status } = await supervisor();
      const config = workspace.config();
      const server = serverNamed(config, name);
      const seedsLimits = memory(idOf(server)).preferences().seeded !== undefined;
      return { ...toolsOverview(config, server, catalogue(name)), seedsLimits, outdated: status(name).isOutdated };
    },

    'tools.approval': ({ server: name, tool, mode, ...writing }) =>
      edit(writing, (config) => {
        const server = serverNamed(config, name);
        const plan = planApproval(config, server, { tool, mode }, writing.scope);
        return tool === undefined ? plan : { ...plan, notes: () => notesOn(server, tool) };
      }),
  };

  return { handlers, seedLimits: limits.seedLimits };
}
