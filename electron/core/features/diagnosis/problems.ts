import type { Config } from '../../config/load.ts';
import { brokenBySharing } from '../../config/plans/sharing-obstacles.ts';
import { idOf, keyOf, type Server } from '../../config/server.ts';
import { codexVariables } from '../../config/variables.ts';
import { canBeMeasured } from '../../contract/explain.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import type { CheckResult } from '../../contract/server-status.ts';
import { launchOf } from '../../runtime/memory/fingerprints.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { desktopPath } from './desktop-path.ts';
import { listed } from './launch-context.ts';
import { withheldProxies } from './proxies.ts';
import { type CheckedServer, readyWarnings } from './ready-warnings.ts';

export type ProblemOptions = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  supervisor(): Promise<Supervisor>;
  /** Patchbay's own `PATH`, if it was started from a dock or a launcher. */
  readonly dockPath: string | undefined;
  /** By `measurementKey`. One holds until the server is changed or checked again. */
  readonly measurements: Map<string, Measurement>;
};

/** What a slower start found out about a server that timed out, and when. */
type Measurement = { readonly problem: Problem; readonly at: number };

export function measurementKey({ workspace }: ProblemOptions, server: Server): string {
  return keyOf(idOf(server)) + launchOf(server, workspace.where());
}

/** Gathers the slow facts once. The function that it returns is synchronous, so an edit's planner can call it. */
export async function checkedServers(
  options: ProblemOptions,
): Promise<(config: Config, server: Server, result: CheckResult | null) => CheckedServer> {
  const { workspace, preferences, dockPath } = options;
  const { codexHome } = workspace.config().view;
  const [supervisor, environment] = await Promise.all([options.supervisor(), workspace.environment()]);
  const variables = await codexVariables(environment.variables, codexHome);
  const ofDesktop = await desktopPath(environment.variables, dockPath);
  // Codex's `.env` may set `PATH`, however Codex was started.
  const fromDock =
    ofDesktop && (await codexVariables({ ...environment.variables, PATH: ofDesktop }, codexHome))('PATH');
  return (config, server, result) => ({
    config,
    server,
    result,
    settings: server.settings,
    folder: workspace.where().folder,
    environment,
    variables,
    tools: (result?.status === 'ready' && supervisor.catalogue(server.name)?.tools) || [],
    desktopPath: server.settings.env?.PATH === undefined ? fromDock : undefined,
    knownFolders: preferences.get().knownFolders ?? [],
  });
}

/** Why a server that the user has switched on is off all the same, if that is for the user to mend. */
export function problemsWhileOff(config: Config, server: Server): Problem[] {
  const fault = server.blockedBy && server.settings.enabled !== false && brokenBySharing(config, server.name);
  return fault ? [fault] : [];
}

/** What is known to stand in a start's way before that start has ended. */
function foreseen(checked: CheckedServer): Problem[] {
  const names = checked.server.wrappers?.sandbox ? [] : withheldProxies(checked);
  return names.length > 0 ? [warning('proxy-not-passed', listed(names))] : [];
}

export function problemsIn(options: ProblemOptions, checked: CheckedServer): Problem[] {
  const { config, server, result } = checked;
  if (!result) return foreseen(checked);
  // Another layer overrides part of the launcher's command line, so the server's own output would mislead.
  const mixed = result.status === 'failed' && brokenBySharing(config, server.name);
  if (mixed) return [{ ...mixed, severity: 'error', evidence: result.problems[0]?.evidence }];
  const measured = options.measurements.get(measurementKey(options, server));
  if (measured && measured.at >= result.at && result.problems.some(canBeMeasured))
    return [measured.problem, ...result.problems.slice(1)];
  return [...result.problems, ...(result.status === 'ready' ? readyWarnings(checked) : [])];
}

/** A result's problems, with the warnings that follow from the present settings, and with their fixes. */
export async function problemsOf(
  options: ProblemOptions,
  server: Server,
  result: CheckResult | null,
): Promise<Problem[]> {
  const checked = (await checkedServers(options))(options.workspace.config(), server, result);
  const problems = problemsIn(options, checked);
  if (problems.length === 0) return problems;
  const { remediesFor } = await import('./fixes/remedies.ts');
  return problems.map((problem) => ({
    ...problem,
    fixes: remediesFor(checked, problem).map(({ id, label }) => ({ id, label })),
  }));
}
