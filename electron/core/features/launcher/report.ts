import { defaultLimit, limitBinds } from '../../codex/model/output-limit.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import { BYTES_PER_TOKEN } from '../../codex/model/tokens.ts';
import type { Stack } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import { layerFor } from '../../config/plans/destination.ts';
import { brokenBySharing, obstacleToSharing } from '../../config/plans/sharing-obstacles.ts';
import { isPinned } from '../../config/plans/wrapping.ts';
import { isToolEnabled, type Server } from '../../config/server.ts';
import type { SharingReport, ToolUsage } from '../../contract/launcher.ts';
import { problem } from '../../contract/problem.ts';
import { lastTools } from '../../runtime/memory/results.ts';
import type { Places } from './plans.ts';
import { residentBytes } from './resident.ts';
import { readStatus } from './status.ts';
import { type Counts, readUsage } from './usage.ts';

/** With fewer calls than this, that a tool had none says little. */
const TELLING_CALLS = 20;

/** The tools that are on and have never been called. */
export function unusedTools(dataFolder: string, { name, settings }: Server): string[] {
  const counts = readUsage(dataFolder).find(({ server }) => server === name)?.tools ?? [];
  if (counts.reduce((sum, { calls }) => sum + calls, 0) < TELLING_CALLS) return [];
  const offered = lastTools(dataFolder, name)?.map((tool) => tool.name) ?? [];
  return offered.filter((tool) => isToolEnabled(settings, tool) && counts.every((counted) => counted.tool !== tool));
}

function toolUsages(config: Config, { settings }: Server, counts: readonly Counts[]): ToolUsage[] {
  if (counts.length === 0) return [];
  const policy = policyIn(config);
  const { amount, unit } = defaultLimit(settings, policy);
  const general = unit === 'tokens' ? amount : Math.ceil(amount / BYTES_PER_TOKEN);
  return counts
    .toSorted((a, b) => b.calls - a.calls)
    .map(({ totalMs, totalTokens, ...counted }) => ({
      ...counted,
      meanMs: totalMs / counted.calls,
      meanTokens: Math.round(totalTokens / counted.calls),
      limit: (limitBinds(settings, policy) && settings.tools?.[counted.tool]?.output_token_limit) || general,
    }));
}

export async function sharingReports(
  dataFolder: string,
  places: Places,
  config: Config,
  stacks: readonly Stack[],
  servers: readonly Server[],
): Promise<SharingReport[]> {
  const status = readStatus(dataFolder);
  const usage = readUsage(dataFolder);
  const copies = status?.copies.filter((copy) => servers.some(({ name }) => name === copy.server)) ?? [];
  const memory = await residentBytes(copies.flatMap(({ pid }) => pid ?? []));
  return servers.map((server) => {
    const { name, shared = false, launcher, settings } = server;
    const counted = usage.find((one) => one.server === name);
    const isElsewhere = launcher && launcher.file !== places.launcher;
    const broken = brokenBySharing(config, name, () => stacks);
    return {
      server: name,
      shared: shared || broken !== null,
      obstacle:
        broken ??
        obstacleToSharing(config, server, stacks) ??
        (isElsewhere ? problem('share-elsewhere', { server: name }) : null),
      pinned: settings.cwd === undefined ? 'no' : isPinned(layerFor(config, 'user'), name, places.home) ? 'yes' : 'own',
      hubPid: status?.pid ?? null,
      copies: copies.flatMap(({ server: owner, ...copy }) =>
        owner === name ? { ...copy, memoryBytes: memory.get(copy.pid) ?? null } : [],
      ),
      since: counted?.since ?? null,
      tools: toolUsages(config, server, counted?.tools ?? []),
      unused: unusedTools(dataFolder, server),
    };
  });
}
