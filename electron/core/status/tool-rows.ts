import { entriesOf } from '../config/entries.ts';
import type { Config } from '../config/load.ts';
import { isEnforced, withEnforcement } from '../config/plans/limits.ts';
import { configuredTools, isToolEnabled, type Server } from '../config/server.ts';
import { valueAt } from '../config/toml/values.ts';
import { approvalModes } from '../contract/keys.ts';
import type { LayerRef } from '../contract/snapshot.ts';
import type { ToolRow, ToolsOverview } from '../contract/tools.ts';
import { approvalEffect } from '../model/approval.ts';
import { modelTools, serverCost } from '../model/definitions.ts';
import { defaultLimit, limitBinds } from '../model/output-limit.ts';
import { policyIn } from '../model/policy-in-view.ts';
import { suggestLimit } from '../model/suggested-limits.ts';
import type { Catalogue } from '../servers/results.ts';

const SUMMARY_LENGTH = 300;

/** The catalogue joined with the config, so that a tool which only the config names can still be switched back. */
export function toolRows(config: Config, server: Server, catalogue: Catalogue | null): ToolRow[] {
  const tools = catalogue?.tools ?? [];
  const { settings } = server;
  const policy = policyIn(config);
  const entries = entriesOf(config, server);
  const layerOf = (...path: string[]): LayerRef | undefined =>
    entries.findLast(({ table }) => valueAt(table, path) !== undefined)?.layer;
  // Of two tools with one name, the model gets the first.
  const offered = new Map(tools.toReversed().map((tool) => [tool.name, tool]));
  const tokens = new Map(
    modelTools(server.name, tools, settings, policy, catalogue?.instructions)
      .toReversed()
      .map((tool) => [tool.name, tool.tokens]),
  );
  const names = new Set([...tools.map(({ name }) => name), ...configuredTools(settings).sort()]);

  return [...names].map((name) => {
    const tool = offered.get(name);
    const { readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = tool?.annotations ?? {};
    const hints = { readOnlyHint, destructiveHint, idempotentHint, openWorldHint };
    const { output_token_limit: limit = null, approval_mode: approval = null } = settings.tools?.[name] ?? {};
    const effects = approvalModes.map((mode) => [mode, approvalEffect(mode, hints, policy)]);
    return {
      name,
      summary: (tool?.description ?? '')
        .trimStart()
        .slice(0, SUMMARY_LENGTH)
        .replace(/\s*\n.*/s, ''),
      hints,
      enabled: isToolEnabled(settings, name),
      limit,
      suggestedLimit: tool && limit === null ? suggestLimit(tool) : null,
      approval,
      effects: Object.fromEntries(effects),
      tokens: tokens.get(name) ?? 0,
      layers: {
        enabled: layerOf(settings.disabled_tools?.includes(name) ? 'disabled_tools' : 'enabled_tools'),
        limit: layerOf('tools', name, 'output_token_limit'),
        approval: layerOf('tools', name, 'approval_mode') ?? layerOf('default_tools_approval_mode'),
      },
      configOnly: !tool,
    };
  });
}

export function toolsOverview(
  config: Config,
  { name, settings, plugin }: Server,
  catalogue: Catalogue | null,
): Omit<ToolsOverview, 'seedsLimits'> {
  const policy = policyIn(config);
  const offered = catalogue ?? { tools: [], instructions: null };
  return {
    approval: settings.default_tools_approval_mode ?? null,
    listMode: settings.enabled_tools ? 'allow' : 'deny',
    cost: serverCost(name, offered, settings, policy),
    defaultLimit: defaultLimit(settings, policy),
    limitsBind: limitBinds(settings, policy),
    enforcement: isEnforced(settings) ? 'on' : plugin ? 'impossible' : 'off',
    costIfEnforced: serverCost(name, offered, withEnforcement(settings), policy),
  };
}
