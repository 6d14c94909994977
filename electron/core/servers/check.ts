import { setImmediate } from 'node:timers/promises';
import { canStartAs, RESERVED_NAME, type Server } from '../config/server.ts';
import { serverKeys } from '../contract/keys.ts';
import { type Problem, problem, problemOf, warning } from '../contract/problem.ts';
import { type CheckResult, notReady } from '../contract/server-status.ts';
import { type Connection, connect, type Launch } from './connection.ts';
import type { Environment } from './environment.ts';
import { comesFromRelativePath } from './launch-problems.ts';
import { codexVariables } from './variables.ts';

export type Where = { readonly folder: string; readonly isProject: boolean };

type Check = Pick<Launch, 'log' | 'timings' | 'signal'> & {
  readonly where: Where;
  readonly environment: Environment;
  readonly codexHome: string;
};

let lastTurn: Promise<void> = Promise.resolve();

/** Launching a process blocks for some milliseconds, so each launch gets its own turn of the event loop. */
function nextLaunchTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}

/** What is known without starting the server. A warning means that there is nothing for Patchbay to check. */
function foregone({ name, settings }: Server): Problem | null {
  const { auth = serverKeys.auth.default, environment_id: environment = serverKeys.environment_id.default } = settings;
  if (name === RESERVED_NAME) return warning('name-reserved');
  if (!canStartAs(name)) return problem('name-invalid');
  if (environment !== serverKeys.environment_id.default) return warning('runs-remotely', { environment });
  return auth === serverKeys.auth.default ? null : warning('only-codex-signs-in');
}

/** Starts a server and says how that went. A server that is ready comes with its connection. */
export async function checkServer(
  server: Server,
  { where, environment, codexHome, ...launch }: Check,
): Promise<{ result: CheckResult; connection?: Connection }> {
  const { settings } = server;
  const { folder, isProject } = where;
  let cause = foregone(server);
  if (!cause) {
    const variables = await codexVariables(environment.variables, codexHome);
    await nextLaunchTurn();
    const launchedAt = performance.now();
    try {
      const connection = await connect({ ...launch, settings, folder, variables });
      const startupMs = Math.round(performance.now() - launchedAt);
      return {
        connection,
        result: { status: 'ready', at: Date.now(), startupMs, problems: [], dependsOnProject: false },
      };
    } catch (error) {
      cause = problemOf(error);
    }
  }
  const dependsOnProject = !isProject && settings.url === undefined && comesFromRelativePath(cause, settings, folder);
  return { result: { ...notReady(launch.log.cleanProblem(cause)), dependsOnProject } };
}
