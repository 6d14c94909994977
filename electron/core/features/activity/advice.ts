import { serverCost } from '../../codex/model/definitions.ts';
import { limitBinds } from '../../codex/model/output-limit.ts';
import type { Policy } from '../../codex/model/policy.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import { isDesktopEntry } from '../../config/desktop-entries.ts';
import { withEnforcement } from '../../config/plans/limits.ts';
import { idOf, isToolEnabled, type Server, toolTimeoutSec } from '../../config/server.ts';
import { type Advice, DAY_MS, RECENT_DAYS } from '../../contract/activity.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';
import type { Where } from '../../runtime/memory/fingerprints.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import { currentCatalogue } from '../../runtime/memory/results.ts';
import { callsByTool, groupBy, sumOf } from './figures.ts';
import type { Account, Entry, Ledger } from './ledger.ts';
import { measuredLimit } from './limits.ts';
import type { Call, Thread } from './threads.ts';

/** A tool "mostly fails" only after this many calls. */
const TELLING_CALLS = 5;
/** A call is close to the timeout from this share of it. */
const CLOSE_SHARE = 0.8;

type Sources = {
  readonly ledger: Ledger;
  readonly memory: Memory;
  readonly where: Where;
  commonestError(failures: readonly Entry[]): Promise<string>;
};

/** What is known of one server. */
type Evidence = {
  readonly server: Server;
  readonly account: Account;
  readonly catalogue: Catalogue | null;
  readonly policy: Policy;
  readonly since: number;
  readonly recent: ReadonlyMap<string, Call[]>;
  /** Those whose folder has the server. */
  readonly threads: readonly Thread[];
};

export function recentSince(): number {
  return Date.now() - RECENT_DAYS * DAY_MS;
}

function recentThreads({ threads, since }: Evidence): Thread[] {
  return threads.filter(({ lastTurn = 0 }) => lastTurn >= since);
}

/** No calls mean something only if Codex was used before and during the period, and recorded all of it. */
function isCovered(evidence: Evidence): boolean {
  const { threads, since } = evidence;
  const recent = recentThreads(evidence);
  return (
    threads.some(({ began = since }) => began < since) && recent.length > 0 && !recent.some((one) => one.isUnrecorded)
  );
}

function unused(evidence: Evidence, memory: Memory): Advice[] {
  const { server, account, catalogue, policy, since, recent } = evidence;
  if (!catalogue || !isCovered(evidence)) return [];
  const { name, settings } = server;
  const old = new Set([
    ...(memory(idOf(server)).read('firstSeen') ?? []).flatMap(({ tool, at }) => (at < since ? tool : [])),
    ...account.entries.flatMap(({ call }) => (call.at < since ? call.tool : [])),
  ]);
  const on = catalogue.tools.map((tool) => tool.name).filter((tool) => isToolEnabled(settings, tool));
  const tools = on.filter((tool) => old.has(tool) && !recent.has(tool));
  if (tools.length === 0) return [];
  const tokensWith = (enabled_tools: string[]): number => {
    const { upFront, whenLoaded } = serverCost(name, catalogue, { ...settings, enabled_tools }, policy);
    return upFront + whenLoaded;
  };
  if (recent.size === 0) return [{ kind: 'unused-server', server: name, tokens: tokensWith(on) }];
  const tokens = tokensWith(on) - tokensWith(on.filter((tool) => !tools.includes(tool)));
  return [{ kind: 'unused-tools', server: name, tools, tokens }];
}

/** Only where it saves more than making it work costs. */
function limit(evidence: Evidence, tool: string, calls: readonly Call[]): Advice[] {
  const { server, catalogue, policy } = evidence;
  const { name, settings } = server;
  const measured = settings.tools?.[tool]?.output_token_limit === undefined && measuredLimit(calls, server, policy);
  if (!measured || !catalogue) return [];
  const upFront = (given: Server['settings']): number => serverCost(name, catalogue, given, policy).upFront;
  const binds = limitBinds(settings, policy);
  const costPerThread = binds ? 0 : Math.max(0, upFront(withEnforcement(settings)) - upFront(settings));
  const threads = recentThreads(evidence).length;
  const pays = server.plugin ? binds : measured.savedTokens > costPerThread * threads;
  return pays ? [{ kind: 'limit', server: name, tool, ...measured, costPerThread, threads }] : [];
}

async function failing(
  { server, account, since }: Evidence,
  tool: string,
  calls: readonly Call[],
  sources: Sources,
): Promise<Advice[]> {
  const ran = sumOf(calls, ({ status }) => status !== 'declined');
  const failures = sumOf(calls, ({ status }) => status === 'failed');
  if (ran < TELLING_CALLS || failures <= ran / 2) return [];
  const failed = account.entries.filter(
    ({ call }) => call.tool === tool && call.status === 'failed' && call.at >= since,
  );
  const error = await sources.commonestError(failed);
  return [{ kind: 'failing', server: server.name, tool, calls: ran, failures, error }];
}

/** A call that timed out may have hung, and would come close to any timeout. So only those that completed count. */
function timeout({ server, recent }: Evidence): Advice[] {
  const timeoutSec = toolTimeoutSec(server);
  const [slowest] = [...recent.values()]
    .flat()
    .filter(({ status, ms }) => status === 'completed' && ms >= timeoutSec * 1000 * CLOSE_SHARE)
    .sort((a, b) => b.ms - a.ms);
  if (!slowest || server.plugin) return [];
  const { tool, ms: slowestMs } = slowest;
  const proposedSec = 2 * Math.ceil(Math.max(timeoutSec, slowestMs / 1000));
  return [{ kind: 'timeout', server: server.name, tool, slowestMs, timeoutSec, proposedSec }];
}

export async function adviceFor(sources: Sources, only?: string): Promise<Advice[]> {
  const { ledger, memory, where } = sources;
  const policy = policyIn(ledger.config);
  const since = recentSince();
  const byFolder = [...groupBy(ledger.threads, ({ folder }) => folder)];
  const advice: Advice[] = [];
  for (const account of ledger.threads.length > 0 ? ledger.accounts : []) {
    const { name, server, inView, entries } = account;
    if (!inView || !server?.enabled || isDesktopEntry(server) || (only ?? name) !== name) continue;
    const threads = byFolder.flatMap(([folder, own]) => (ledger.accountsIn(folder).get(name) === account ? own : []));
    const recent = callsByTool(entries, since);
    const evidence = {
      server,
      account,
      catalogue: currentCatalogue(memory, server, where),
      policy,
      since,
      recent,
      threads,
    };
    for (const [tool, calls] of recent) {
      if (!isToolEnabled(server.settings, tool)) continue;
      advice.push(...(await failing(evidence, tool, calls, sources)), ...limit(evidence, tool, calls));
    }
    advice.push(...timeout(evidence), ...unused(evidence, memory));
  }
  return advice;
}
