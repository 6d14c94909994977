import { serverCost } from '../../codex/model/definitions.ts';
import { limitBinds } from '../../codex/model/output-limit.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import type { Config } from '../../config/load.ts';
import { serverNamed, unknownTool } from '../../config/lookup.ts';
import { hasLimits, isEnforced } from '../../config/plans/limits.ts';
import type { Server } from '../../config/server.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';

/** Tokens in every thread. */
const LARGE_COST = 1000;

/** A tool that the server did not offer last time may be a typo, or may be new: it is written, with a warning. */
export function toolNotes({ name }: Server, tool: string, catalogue: Catalogue | null): Problem[] {
  const offered = catalogue?.tools.map((one) => one.name);
  return !offered || offered.includes(tool) ? [] : [unknownTool(name, tool, offered)];
}

/** What an edit of a server's limits means on the configured model. */
export function limitNotes(before: Server, result: Config, catalogue: Catalogue | null): Problem[] {
  const { name: server, settings, plugin } = serverNamed(result, before.name);
  const policy = policyIn(result);
  if (isEnforced(settings) && !isEnforced(before.settings)) {
    if (!catalogue) return [warning('limit-enforced-uncounted', { server })];
    return [warning('limit-enforced', { server, tokens: serverCost(server, catalogue, settings, policy).upFront })];
  }
  if (!hasLimits(settings)) return isEnforced(settings) && !plugin ? [warning('enforcement-unused', { server })] : [];
  if (limitBinds(settings, policy)) return [];
  return [plugin ? warning('limit-cannot-bind') : warning('limit-not-binding', { server })];
}

/** Asks where the edit makes the server's limits work, and that adds many tokens to every thread, or an unknown number. */
export function costQuestions(
  before: Server,
  result: Config,
  catalogue: Catalogue | null,
  canSkip: boolean,
): Problem[] {
  const { name: server, settings } = serverNamed(result, before.name);
  const policy = policyIn(result);
  if (!isEnforced(settings) || limitBinds(before.settings, policy)) return [];
  if (!catalogue) return [warning('confirm-cost', { server, cost: 'unknown', tokens: 0, canSkip })];
  const upFront = (given: Server['settings']): number => serverCost(server, catalogue, given, policy).upFront;
  const tokens = upFront(settings) - upFront(before.settings);
  return tokens > LARGE_COST ? [warning('confirm-cost', { server, cost: 'counted', tokens, canSkip })] : [];
}
