import type { Config } from '../config/load.ts';
import { loadable, serverNamed } from '../config/lookup.ts';
import { planForm, refuseAtKey } from '../config/plans/form.ts';
import { planApproval } from '../config/plans/settings.ts';
import type { Server } from '../config/server.ts';
import { settingsOf } from '../features/settings/origins.ts';
import { toolNotes } from '../features/tools/notes.ts';
import { edit } from '../runtime/editing/edit.ts';
import { lastCatalogue } from '../runtime/memory/results.ts';
import type { Handlers } from './handler.ts';

function serverIfNamed(config: Config, name: string | undefined): Server | undefined {
  return name === undefined ? undefined : serverNamed(config, name);
}

export const handlers: Handlers = {
  async 'settings.list'({ workspace }, { server, showSecrets = false }) {
    const config = loadable(await workspace.settledConfig());
    return settingsOf(config, serverIfNamed(config, server), showSecrets);
  },

  'settings.change': (core, { server, changes, ...writing }) =>
    edit(core, writing, (config) => {
      const plan = planForm(config, serverIfNamed(config, server), changes, writing.scope);
      if (writing.dryRun) refuseAtKey(config, plan);
      return plan;
    }),

  'tools.approval': (core, { server: name, tool, mode, ...writing }) =>
    edit(core, writing, (config) => {
      const server = serverNamed(config, name);
      const plan = planApproval(config, server, { tool, mode }, writing.scope);
      return tool === undefined
        ? plan
        : { ...plan, notes: () => toolNotes(server, tool, lastCatalogue(core.dataFolder, name)) };
    }),
};
