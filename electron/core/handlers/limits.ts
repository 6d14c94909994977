import { serverNamed } from '../config/lookup.ts';
import { destinationOf } from '../config/plans/destination.ts';
import { planEnforcement } from '../config/plans/limits.ts';
import { limitNotes } from '../features/tools/notes.ts';
import { planSuggestedLimits } from '../features/tools/suggestions.ts';
import { edit } from '../runtime/editing/edit.ts';
import { confirmTracked } from '../runtime/editing/tracked.ts';
import { lastCatalogue, lastTools } from '../runtime/memory/results.ts';
import type { Handlers } from './handler.ts';
import { knownTools } from './tools.ts';

export const handlers: Handlers = {
  'tools.enforceLimits': (core, { server: name, enabled, ...writing }) =>
    edit(core, writing, (config) => {
      const server = serverNamed(config, name);
      const plan = planEnforcement(config, server, enabled, writing.scope);
      return { ...plan, notes: (result) => limitNotes(server, result, lastCatalogue(core.dataFolder, name)) };
    }),

  'tools.suggestLimits': (core, { server: name, enforce = false, ...writing }) =>
    edit(core, writing, (config) => {
      const server = serverNamed(config, name);
      const suggestion = { server: name, tools: knownTools(core, name), enforce, reason: 'suggested' } as const;
      const plan = planSuggestedLimits(config, suggestion, writing.scope);
      return { ...plan, notes: (result) => limitNotes(server, result, lastCatalogue(core.dataFolder, name)) };
    }),

  async 'tools.seedLimits'(core, { server: name, enabled, confirmed = [] }) {
    const config = core.workspace.config();
    const server = serverNamed(config, name);
    if (enabled) await confirmTracked(core, [destinationOf(config, server, undefined, []).layer.file], confirmed);
    const offered = lastTools(core.dataFolder, name)?.map((tool) => tool.name) ?? [];
    const seen = [...offered, ...Object.keys(server.settings.tools ?? {})];
    core.preferences.update(({ seeding = [] }) => ({
      seeding: [...seeding.filter((one) => one.server !== name), ...(enabled ? [{ server: name, seen }] : [])],
    }));
  },
};
