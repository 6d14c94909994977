import { loadable, serverNamed } from '../config/lookup.ts';
import { isToolEnabled } from '../config/server.ts';
import { ProblemError, refuse } from '../contract/problem.ts';
import { unknownTool } from '../editing/tool-notes.ts';
import { predictOutput } from '../model/output-limit.ts';
import { policyIn } from '../model/policy-in-view.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers<'bench'> = {
  'bench.log': async (core, { server, after }) => (await core.supervisor()).log(server, after),

  async 'bench.call'(core, { server, tool, args }) {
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
