import { isToolEnabled, type Server } from '../config/server.ts';
import type { ToolRow } from '../contract/reports.ts';
import type { Tool } from '../servers/results.ts';

const SUMMARY_LENGTH = 300;

/** The tools that a server's settings name. */
export function configuredTools({ enabled_tools = [], disabled_tools = [], tools = {} }: Server['settings']): string[] {
  return [...new Set([...enabled_tools, ...disabled_tools, ...Object.keys(tools)])];
}

/** The catalogue joined with the config, so that a tool which only the config names can still be switched back. */
export function toolRows({ settings }: Server, catalogue: readonly Tool[]): ToolRow[] {
  // Of two tools with one name, the model gets the first.
  const offered = new Map(catalogue.toReversed().map((tool) => [tool.name, tool]));
  const names = new Set([...catalogue.map(({ name }) => name), ...configuredTools(settings).sort()]);
  return [...names].map((name) => {
    const { description = '', annotations } = offered.get(name) ?? {};
    const { readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = annotations ?? {};
    return {
      name,
      summary: description
        .trimStart()
        .slice(0, SUMMARY_LENGTH)
        .replace(/\s*\n.*/s, ''),
      hints: { readOnlyHint, destructiveHint, idempotentHint, openWorldHint },
      enabled: isToolEnabled(settings, name),
      limit: settings.tools?.[name]?.output_token_limit ?? null,
      configOnly: !offered.has(name),
    };
  });
}
