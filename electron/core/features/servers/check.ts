import { serverNamed } from '../../config/lookup.ts';
import { isToolEnabled, type Server } from '../../config/server.ts';
import type { CheckReport, CheckSummary } from '../../contract/reports.ts';
import type { Snapshot } from '../../contract/snapshot.ts';
import type { AutoStart } from '../../runtime/auto-start.ts';
import type { Events } from '../../runtime/events.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Diagnosis } from '../diagnosis/diagnosis.ts';

export type CheckOptions = {
  readonly workspace: Workspace;
  readonly events: Events;
  readonly autoStart: AutoStart;
  supervisor(): Promise<Supervisor>;
  snapshot(): Promise<Snapshot>;
  diagnosis(): Promise<Pick<Diagnosis, 'problemsOf'>>;
  /** Follows up on what a server offered, unless that happens whenever one starts. */
  afterCheck?(server: string): Promise<void>;
};

async function checkServer(
  { diagnosis }: CheckOptions,
  supervisor: Supervisor,
  server: Server,
): Promise<CheckReport['servers'][number]> {
  const { name, enabled, settings } = server;
  const result = enabled ? await supervisor.check(name) : undefined;
  const toolNames = result?.status === 'ready' ? supervisor.status(name).toolNames : null;
  return {
    name,
    status: result?.status ?? 'disabled',
    required: settings.required ?? false,
    startupMs: result?.startupMs ?? null,
    tools: toolNames?.map((tool) => ({ name: tool, enabled: isToolEnabled(settings, tool) })) ?? [],
    problems: await (await diagnosis()).problemsOf(server, result ?? null),
  };
}

function summarise({ ms, servers }: CheckReport): CheckSummary {
  const counts: Record<string, number> = {};
  for (const { status } of servers) counts[status] = (counts[status] ?? 0) + 1;
  return { ms, counts };
}

/** Starts the named servers, or all of them, while Codex judges the config. */
export async function checkServers(options: CheckOptions, names: readonly string[] | undefined): Promise<CheckReport> {
  const { workspace, events, autoStart, afterCheck } = options;
  const began = performance.now();
  workspace.reload();
  const config = await workspace.settledConfig();
  const chosen = config.problems.length > 0 ? [] : (names?.map((name) => serverNamed(config, name)) ?? config.servers);
  const supervisor = await options.supervisor();
  const checks = [...new Set(chosen)].map((server) => checkServer(options, supervisor, server));
  if (!names) await autoStart.release();
  // Once Codex has rejected the config, no server is worth waiting for.
  void Promise.allSettled(checks);
  await workspace.judge();
  // It loads while the servers boot, and so does not hold up the last of them.
  if (chosen.length > 0) void options.diagnosis();
  const servers = workspace.config().problems.length > 0 ? [] : await Promise.all(checks);
  for (const { name } of servers) await afterCheck?.(name);

  const { verdict, config: judged } = await options.snapshot();
  const report = {
    verdict,
    problems: judged.problems,
    warnings: judged.warnings,
    ms: Math.round(performance.now() - began),
    servers,
  };
  await events.publish();
  if (judged.problems.length === 0) events.emit({ type: 'checked', summary: summarise(report) });
  return report;
}
