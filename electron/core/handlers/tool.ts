import { serverNamed } from '../config/lookup.ts';
import { parseLimit, planLimits } from '../config/plans/limits.ts';
import { withReach } from '../config/plans/reach.ts';
import { planToolSwitches } from '../config/plans/switches.ts';
import type { Plan } from '../config/writing/plan.ts';
import { phrase } from '../contract/messages/index.ts';
import { limitNotes, toolNotes } from '../features/tools/notes.ts';
import { edit } from '../runtime/editing/edit.ts';
import { lastCatalogue } from '../runtime/memory/results.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers = {
  'tools.switch': (core, { server: name, tool, enabled, ...writing }) =>
    edit(core, writing, (config) => {
      const server = serverNamed(config, name);
      const change = phrase(enabled ? 'change.tool-on' : 'change.tool-off', { server: name, tool });
      const wanted = new Map([[tool, enabled]]);
      const plan: Plan = {
        ...planToolSwitches(config, server, { wanted, change }, writing.scope),
        notes: () => toolNotes(server, tool, lastCatalogue(core.dataFolder, name)),
      };
      return withReach(plan, { server, wanted }, core.preferences.get().knownFolders);
    }),

  'tools.limit': (core, { server: name, tool, limit: typed, enforce = true, ...writing }) =>
    edit(core, writing, (config) => {
      const server = serverNamed(config, name);
      const limit = parseLimit(typed);
      const params = { server: name, tool };
      const change =
        limit === null ? phrase('change.limit-removed', params) : phrase('change.limit-set', { ...params, limit });
      const plan = planLimits(config, server, { limits: new Map([[tool, limit]]), enforce, change }, writing.scope);
      const catalogue = lastCatalogue(core.dataFolder, name);
      return {
        ...plan,
        notes: (result) => [...toolNotes(server, tool, catalogue), ...limitNotes(server, result, catalogue)],
      };
    }),
};
