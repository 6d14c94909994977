import { suggestLimit } from '../../codex/model/suggested-limits.ts';
import type { Config } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import { planLimits } from '../../config/plans/limits.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { Scope } from '../../contract/commands/inputs.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Tool } from '../../mcp/catalogue.ts';

type Suggestion = {
  readonly server: string;
  readonly tools: readonly Tool[];
  readonly enforce: boolean;
  readonly reason: 'suggested' | 'seeded';
};

/** A limit that any layer already sets is left alone. */
export function planSuggestedLimits(
  config: Config,
  { server: name, tools, enforce, reason }: Suggestion,
  scope?: Scope,
): Plan {
  const server = serverNamed(config, name);
  const unlimited = tools.filter((tool) => server.settings.tools?.[tool.name]?.output_token_limit === undefined);
  const limits = new Map(
    unlimited.map((tool) => [tool.name, suggestLimit(tool)] as const).filter(([, limit]) => limit !== null),
  );
  const change = phrase(`change.limits-${reason}`, { server: name, count: limits.size });
  return planLimits(config, server, { limits, enforce, change }, scope);
}
