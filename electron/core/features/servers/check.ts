import { afterStart } from '../../after-start.ts';
import { serverNamed } from '../../config/lookup.ts';
import { isToolEnabled, type Server } from '../../config/server.ts';
import type { CheckReport, CheckSummary } from '../../contract/reports.ts';
import type { Core } from '../../core.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';

function diagnosis(): Promise<typeof import('../diagnosis/problems.ts')> {
  return import('../diagnosis/problems.ts');
}

async function checkServer(
  core: Core,
  supervisor: Supervisor,
  server: Server,
): Promise<CheckReport['servers'][number]> {
  const { name, enabled, settings } = server;
  const result = enabled ? await supervisor.check(name) : undefined;
  const toolNames = result?.status === 'ready' ? supervisor.status(name).toolNames : null;
  const whileOff = server.blockedBy ? (await diagnosis()).problemsWhileOff(core.workspace.config(), server) : [];
  return {
    name,
    status: result?.status ?? 'disabled',
    required: settings.required ?? false,
    startupMs: result?.startupMs ?? null,
    tools: toolNames?.map((tool) => ({ name: tool, enabled: isToolEnabled(settings, tool) })) ?? [],
    problems: result ? await (await diagnosis()).problemsOf(core, server, result) : whileOff,
  };
}

function summarise({ ms, servers }: CheckReport): CheckSummary {
  const counts: Record<string, number> = {};
  for (const { status } of servers) counts[status] = (counts[status] ?? 0) + 1;
  return { ms, counts };
}

/** Starts the named servers, or all of them, while Codex judges the config. */
export async function checkServers(core: Core, names: readonly string[] | undefined): Promise<CheckReport> {
  const { workspace, preferences } = core;
  const began = performance.now();
  workspace.reload();
  const config = await workspace.settledConfig();
  const chosen = config.problems.length > 0 ? [] : (names?.map((name) => serverNamed(config, name)) ?? config.servers);
  const supervisor = await core.supervisor();
  const checks = [...new Set(chosen)].map((server) => checkServer(core, supervisor, server));
  const { checkedOnce, view } = preferences.get();
  if (!names && core.host.desktop && (!checkedOnce || view?.held)) {
    preferences.update(() => ({ checkedOnce: true, view: { ...view, held: false } }));
  }
  // Once Codex has rejected the config, no server is worth waiting for.
  void Promise.allSettled(checks);
  await workspace.judge();
  // It loads while the servers boot, and so does not hold up the last of them.
  if (chosen.length > 0) void diagnosis();
  const servers = workspace.config().problems.length > 0 ? [] : await Promise.all(checks);
  if (!core.host.desktop) for (const { name } of servers) await afterStart(core, name);

  const { verdict, config: judged } = await core.snapshot();
  const report = {
    verdict,
    problems: judged.problems,
    warnings: judged.warnings,
    ms: Math.round(performance.now() - began),
    servers,
  };
  await core.publish();
  if (judged.problems.length === 0) core.emit({ type: 'checked', summary: summarise(report) });
  return report;
}
