import type { CheckResult } from '../contract/server-status.ts';
import type { ServerSummary, Verdict } from '../contract/snapshot.ts';
import type { JudgedConfig } from './workspace/judged-config.ts';

function stopsCodex(result: CheckResult | null): boolean {
  // Codex only needs a required server to start; one that crashes afterwards does not stop it.
  if (result?.problems[0]?.code === 'crash-loop') return false;
  return result?.status === 'failed' || result?.status === 'needs-auth';
}

export function verdictOf(
  servers: readonly ServerSummary[],
  config: JudgedConfig['standing'],
): Pick<Verdict, 'kind' | 'blockedBy'> {
  if (config === 'unloadable') return { kind: 'will-not-start', blockedBy: [] };
  if (config === 'unread') return { kind: 'not-checked', blockedBy: [] };
  const required = servers.filter((server) => server.enabled && server.required);
  const settled = required.filter(({ state }) => state !== 'starting');
  const blockedBy = settled.filter(({ result }) => stopsCodex(result)).map(({ name }) => name);
  if (blockedBy.length > 0) return { kind: 'will-not-start', blockedBy };
  if (config === 'unjudged' || settled.length < required.length) return { kind: 'checking', blockedBy };
  return { kind: required.every(({ result }) => result) ? 'will-start' : 'not-checked', blockedBy };
}
