import { loadable, serverNamed } from '../config/lookup.ts';
import { parseLimit, planLimits } from '../config/plans/limits.ts';
import { planToolSwitches } from '../config/plans/switches.ts';
import { isToolEnabled } from '../config/server.ts';
import { phrase } from '../contract/messages/index.ts';
import { ProblemError, refuse } from '../contract/problem.ts';
import { edit } from '../editing/edit.ts';
import { limitNotes, toolNotes, unknownTool } from '../editing/tool-notes.ts';
import { predictOutput } from '../model/output-limit.ts';
import { policyIn } from '../model/policy-in-view.ts';
import { lastCatalogue } from '../servers/results.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers<'tool'> = {
  'tool.switch': (core, { server: name, tool, enabled, ...writing }) =>
    edit(core, writing, (config) => {
      const server = serverNamed(config, name);
      const change = phrase(enabled ? 'change.tool-on' : 'change.tool-off', { server: name, tool });
      const plan = planToolSwitches(config, server, { wanted: new Map([[tool, enabled]]), change }, writing.scope);
      return { ...plan, notes: () => toolNotes(server, tool, lastCatalogue(core.dataFolder, name)) };
    }),

  'tool.limit': (core, { server: name, tool, limit: typed, enforce = true, ...writing }) =>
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

  async 'tool.call'(core, { server, tool, args }) {
    const config = loadable(await core.workspace.settledConfig());
    const { enabled, settings } = serverNamed(config, server);
    if (!enabled) refuse('server-is-off', { server });
    if (!isToolEnabled(settings, tool)) refuse('tool-is-off', { server, tool });

    const supervisor = await core.supervisor();
    if (supervisor.status(server).state !== 'ready') {
      const { status, problems } = await supervisor.check(server);
      if (status !== 'ready' && problems[0]) throw new ProblemError(problems[0]);
    }
    const offered = supervisor.status(server).toolNames ?? [];
    if (!offered.includes(tool)) throw new ProblemError(unknownTool(server, tool, offered));

    const began = performance.now();
    const result = await supervisor.request(server, 'tools/call', { name: tool, arguments: args });
    const ms = Math.round(performance.now() - began);
    const { tokens, truncated } = predictOutput(result, tool, settings, policyIn(config));
    return { result, ms, tokens, truncated };
  },
};
