import { loadable, serverNamed } from '../config/lookup.ts';
import { parseLimit, planLimit } from '../config/plans/limits.ts';
import { planToolSwitch } from '../config/plans/switches.ts';
import { isToolEnabled } from '../config/server.ts';
import { ProblemError, refuse } from '../contract/problem.ts';
import { nearestName } from '../nearest.ts';
import { isCut, MODEL_LIMIT, resultTokens } from '../output-limit.ts';
import { toolRows } from '../status/tool-rows.ts';
import { edit } from './edit.ts';
import type { HandlersOf } from './handler.ts';

export const toolHandlers: HandlersOf<'tools' | 'tool'> = {
  async 'tools.list'(core, { server }) {
    const supervisor = await core.supervisor();
    return toolRows(serverNamed(core.workspace.config(), server), supervisor.catalogue(server)?.tools ?? []);
  },

  'tool.switch': (core, input) =>
    edit(core, input, (config) => planToolSwitch(serverNamed(config, input.server), input.tool, input.enabled)),

  'tool.limit': (core, input) =>
    edit(core, input, (config) => planLimit(serverNamed(config, input.server), input.tool, parseLimit(input.limit))),

  async 'tool.call'(core, { server, tool, args }) {
    const config = loadable(core.workspace.config());
    const { enabled, settings } = serverNamed(config, server);
    if (!enabled) refuse('server-is-off', { server });
    if (!isToolEnabled(settings, tool)) refuse('tool-is-off', { server, tool });

    const supervisor = await core.supervisor();
    if (supervisor.status(server).state !== 'ready') {
      const {
        status,
        problems: [cause],
      } = await supervisor.check(server);
      if (status !== 'ready' && cause) throw new ProblemError(cause);
    }
    const offered = supervisor.status(server).toolNames ?? [];
    if (!offered.includes(tool)) {
      const nearest = nearestName(tool, offered);
      return nearest
        ? refuse('unknown-tool-near', { server, tool, nearest })
        : refuse('unknown-tool', { server, tool });
    }

    const began = performance.now();
    const result = await supervisor.request(server, 'tools/call', { name: tool, arguments: args });
    const ms = Math.round(performance.now() - began);
    const tokens = resultTokens(result);
    const limit = settings.tools?.[tool]?.output_token_limit ?? config.globals.tool_output_token_limit ?? MODEL_LIMIT;
    return { result, ms, tokens, truncated: isCut(tokens, limit) };
  },
};
