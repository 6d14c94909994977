import { setImmediate } from 'node:timers/promises';
import { lookupOf } from '../../config/keychain-folder.ts';
import { settingsReadBy } from '../../config/older-codex.ts';
import { canStartAs, RESERVED_NAME, type Server, variablesRead } from '../../config/server.ts';
import { childVariables, codexVariables } from '../../config/variables.ts';
import { serverKeys } from '../../contract/keys.ts';
import { type Problem, problem, problemOf, warning } from '../../contract/problem.ts';
import { type CheckResult, notReady } from '../../contract/server-status.ts';
import { type Connection, connect } from '../../mcp/connection.ts';
import type { Bearer } from '../../mcp/http-sign-in.ts';
import type { Launch } from '../../mcp/launch.ts';
import { clocked, type Observations } from '../../mcp/observations.ts';
import { unlessAborted } from '../../system/deadline.ts';
import type { Environment } from '../../system/environment.ts';
import { echoesOf } from '../../system/masking.ts';
import type { Where } from '../memory/fingerprints.ts';

/** Gives a start the server's stored sign-in, if Codex would send it one. `hide` learns each token before it is used. */
export type Authorize = (server: Server, hide: (secrets: string[]) => void) => Promise<Bearer | undefined>;

type Start = Launch &
  Pick<Server, 'hasIgnoredHeaders'> & {
    readonly environment: Environment;
    readonly codexHome: string;
    readonly isProject: boolean;
  };

/** Explains how a start went. */
export type Diagnoser = {
  diagnoseFailure(start: Start, cause: Problem): Promise<CheckResult>;
  diagnoseSuccess(start: Start): Problem[];
};

/** What a start needs for a server that has a sandbox. */
export type Confinement = {
  /** Fetches its package if its cache lacks it, and gives the server as it can start now. */
  prepare(server: Server): Promise<Server>;
  /** What its sandbox has denied, going by what it `said` after it was `asked`. */
  denial(server: Server, said: string, asked?: string): Promise<Problem | undefined>;
};

export type Checked = { readonly result: CheckResult; readonly connection?: Connection };

type Check = Pick<Launch, 'codexVersion' | 'log' | 'timings' | 'signal'> & {
  readonly where: Where;
  readonly environment: Environment;
  readonly codexHome: string;
  readonly authorize?: Authorize;
  diagnoser(): Promise<Diagnoser>;
  /** For work that would otherwise delay the launch or its result. */
  whileBooting(): void;
};

/** The entry itself is at fault, whatever a sandbox closes. */
const MISSPELT: readonly Problem['code'][] = ['quotes-in-argument', 'arguments-joined', 'not-expanded'];

let freeTurn: Promise<void> = Promise.resolve();

/** Launching a process blocks for some milliseconds, so each launch gets its own turn of the event loop. */
function nextLaunchTurn(): Promise<void> {
  const turn = freeTurn;
  freeTurn = turn.then(() => setImmediate());
  return turn;
}

/** What is known without starting the server. A warning means that there is nothing for Patchbay to check. */
function foregone(name: string, settings: Server['settings']): Problem | null {
  const { auth = serverKeys.auth.default, environment_id: environment = serverKeys.environment_id.default } = settings;
  if (name === RESERVED_NAME) return warning('name-reserved');
  if (!canStartAs(name)) return problem('name-invalid');
  if (environment !== serverKeys.environment_id.default) return warning('runs-remotely', { environment });
  return auth === serverKeys.auth.default ? null : warning('only-codex-signs-in');
}

/** Whether a start that succeeded saw anything beyond its steps being answered in turn. */
function isRemarkable({ timeline, answeredDiscovery: _, ...oddities }: Observations): boolean {
  return Object.keys(oddities).length > 0 || timeline.some(({ answered }) => !answered);
}

/** Starts a server and says how that went. A server that is ready comes with its connection. */
export async function checkServer(
  server: Server,
  { where, environment, codexHome, authorize, diagnoser, whileBooting, ...check }: Check,
): Promise<Checked> {
  const settings = settingsReadBy(check.codexVersion, server.settings);
  const known = foregone(server.name, settings);
  if (known) return { result: notReady(check.log.cleanProblem(known)) };
  const variables = await codexVariables(environment.variables, codexHome);
  const seen: Observations = { timeline: [] };
  const authorized =
    server.settings.url !== undefined && authorize?.(server, (tokens) => check.log.hide(echoesOf(tokens)));
  const bearer = authorized ? await unlessAborted(authorized, check.signal) : undefined;
  const { wrappers, hasIgnoredHeaders } = server;
  const launch = { ...check, settings, wrappers, folder: where.folder, variables, seen, bearer };
  const start = { ...launch, hasIgnoredHeaders, environment, codexHome, isProject: where.isProject };

  const lookup = lookupOf(codexHome, { ...server, settings });
  if (lookup) {
    const env = childVariables(variables, variablesRead(settings), settings.env);
    const { echoesOfFetchedKeys } = await import('./fetched-keys.ts');
    const echoes = await echoesOfFetchedKeys(lookup, env, check.signal).catch(problemOf);
    if ('code' in echoes) return { result: notReady(echoes) };
    check.log.hide(echoes);
  }

  await nextLaunchTurn();
  void setImmediate().then(whileBooting);
  const started = await clocked(() => connect(launch)).catch(problemOf);
  if ('code' in started) {
    return {
      result: check.signal.aborted ? notReady(started) : await (await diagnoser()).diagnoseFailure(start, started),
    };
  }
  const { value: connection, ms: startupMs, aloneMs } = started;
  const problems = isRemarkable(seen) ? (await diagnoser()).diagnoseSuccess(start) : [];
  const timing = { timeline: seen.timeline, aloneMs };
  const signedIn = bearer?.scopes() && { signedIn: true };
  return {
    connection,
    result: { status: 'ready', at: Date.now(), startupMs, timing, problems, dependsOnProject: false, ...signedIn },
  };
}

/** To a confined server, what is closed looks missing, and it would be diagnosed as that. */
export async function checkConfined(
  server: Server,
  { prepare, denial }: Confinement,
  start: (prepared: Server) => Promise<Checked>,
  signal: AbortSignal,
): Promise<Checked> {
  const checked = await start(await unlessAborted(prepare(server), signal));
  const [cause] = checked.result.status === 'failed' ? checked.result.problems : [];
  const evidence = cause && !MISSPELT.includes(cause.code) ? cause.evidence : undefined;
  const denied = evidence?.stderr && (await denial(server, evidence.stderr.join('\n')));
  return denied ? { result: notReady({ ...denied, evidence }) } : checked;
}
