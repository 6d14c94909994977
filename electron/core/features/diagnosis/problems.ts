import type { Config } from '../../config/load.ts';
import { brokenBySharing } from '../../config/plans/sharing-obstacles.ts';
import type { Server } from '../../config/server.ts';
import { codexVariables } from '../../config/variables.ts';
import type { Problem } from '../../contract/problem.ts';
import type { CheckResult } from '../../contract/server-status.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { homeFolder } from '../../system/folders.ts';
import { desktopPath } from './desktop-path.ts';
import { type Standing, standingWarnings } from './standing.ts';

export type SurveyOptions = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  supervisor(): Promise<Supervisor>;
  /** Patchbay's own `PATH`, if it was started from a dock or a launcher. */
  readonly dockPath: string | undefined;
};

/** What a measurement made of a result that timed out. It lasts as long as that result does. */
export const measurements = new WeakMap<CheckResult, Problem>();

/** Gathers what takes time, and returns the way to see a server in any config, which an edit may need twice. */
export async function surveyor(
  options: SurveyOptions,
): Promise<(config: Config, server: Server, result: CheckResult) => Standing> {
  const { workspace, preferences, dockPath } = options;
  const { codexHome } = workspace.config().view;
  const [supervisor, environment] = await Promise.all([options.supervisor(), workspace.environment()]);
  const variables = await codexVariables(environment.variables, codexHome);
  const bare = await desktopPath(homeFolder(environment.variables), dockPath);
  // Codex's `.env` may set `PATH`, however Codex was started.
  const fromDock = bare && (await codexVariables({ ...environment.variables, PATH: bare }, codexHome))('PATH');
  return (config, server, result) => ({
    config,
    server,
    result,
    settings: server.settings,
    folder: workspace.where().folder,
    environment,
    variables,
    tools: (result.status === 'ready' && supervisor.catalogue(server.name)?.tools) || [],
    desktopPath: server.settings.env?.PATH === undefined ? fromDock : undefined,
    knownFolders: preferences.get().knownFolders ?? [],
  });
}

/** Why a server that the user has switched on is off all the same, if that is for the user to mend. */
export function problemsWhileOff(config: Config, server: Server): Problem[] {
  const fault = server.blockedBy && server.settings.enabled !== false && brokenBySharing(config, server.name);
  return fault ? [fault] : [];
}

export function problemsIn(standing: Standing): Problem[] {
  const { config, server, result } = standing;
  // Such a mix of words is started as Codex starts it, and what it says as it fails is no guide to the cause.
  const mixed = result.status === 'failed' && brokenBySharing(config, server.name);
  if (mixed) return [{ ...mixed, severity: 'error', evidence: result.problems[0]?.evidence }];
  const measured = measurements.get(result);
  if (measured) return [measured, ...result.problems.slice(1)];
  return [...result.problems, ...(result.status === 'ready' ? standingWarnings(standing) : [])];
}

/** A result's problems, with the warnings that follow from the present settings, and with their fixes. */
export async function problemsOf(options: SurveyOptions, server: Server, result: CheckResult): Promise<Problem[]> {
  const standing = (await surveyor(options))(options.workspace.config(), server, result);
  const problems = problemsIn(standing);
  if (problems.length === 0) return problems;
  const { remediesFor } = await import('./fixes/remedies.ts');
  return problems.map((problem) => ({
    ...problem,
    fixes: remediesFor(standing, problem).map(({ id, label }) => ({ id, label })),
  }));
}
