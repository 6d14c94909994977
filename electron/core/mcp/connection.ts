import { resolve } from 'node:path';
import { startedSettings, timeoutSec } from '../config/server.ts';
import { childVariables, PROTOCOL_VARIABLE, pickVariables } from '../config/variables.ts';
import { isExactNumber, stringifyExact } from '../contract/exact-json.ts';
import { MASK } from '../contract/mask.ts';
import { type Problem, ProblemError, problem, problemOf, refuse } from '../contract/problem.ts';
import { SINCE, supports } from '../contract/releases.ts';
import { within } from '../system/deadline.ts';
import { echoesOf, secretsOf } from '../system/masking.ts';
import type { Catalogue } from './catalogue.ts';
import { discover, type Greeting, initialize, listTools, MODERN_VERSION } from './handshake.ts';
import type { Launch } from './launch.ts';
import { findProgram } from './launch-problems.ts';
import type { ServerLog } from './log.ts';
import { timed } from './observations.ts';
import { Peer, type Transport, type TransportEvents } from './peer.ts';
import { openStdio } from './stdio-transport.ts';

/** A server that has started and listed its tools. */
export type Connection = {
  readonly catalogue: Catalogue;
  /** Why it ended, be it a crash or `close`. */
  readonly ended: Promise<Problem>;
  readonly peer: Peer;
  /** The protocol version in use. */
  readonly version: string;
  close(): Promise<void>;
};

type Session = {
  readonly peer: Peer;
  readonly greeting: Greeting;
  /** Set where Codex tries the tool list again after a failure that may pass. */
  readonly retrying?: <T>(attempt: () => Promise<T>, signal: AbortSignal) => Promise<T>;
};
type Open = (events: TransportEvents) => Transport;

/** Up to this timeout Codex relaunches a server that ignores discovery; above it, it goes on with the same process. */
const SHORT_TIMEOUT_MS = 20_000;
const LONG_DISCOVERY_MS = 10_000;
const SHORTEST_DISCOVERY_MS = 3000;
/** A shorter value in a catalogue is more likely a word of its own than an echoed secret. */
const SHORTEST_ECHO = 8;

/** After these Codex does not launch the server again. */
const FINAL_FAILURES: readonly Problem['code'][] = [
  'command-not-found',
  'interpreter-not-found',
  'not-executable',
  'launch-failed',
  'reply-invalid',
  'discovery-refused',
  'protocol-unknown',
];
const TIMEOUTS: readonly Problem['code'][] = ['request-timeout', 'startup-timeout', 'list-timeout'];

/** Runs one step of the start. If it fails, the server is stopped and the failure gets its evidence. */
async function step<T>(peer: Peer, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    const ending = problemOf(error);
    const cause = (TIMEOUTS.includes(ending.code) && peer.transport.failedExit?.()) || ending;
    const evidence = { ...peer.transport.evidence(), ...cause.evidence };
    await peer.close();
    throw new ProblemError({ ...cause, evidence });
  }
}

function inTime<T>(launch: Launch, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const seconds = timeoutSec(launch);
  return within(seconds * 1000, problem('startup-timeout', { seconds }), launch.signal, work);
}

async function discoverOrInitialize(peer: Peer, launch: Launch, signal: AbortSignal): Promise<Greeting> {
  const timeoutMs = timeoutSec(launch) * 1000;
  const isShort = timeoutMs <= SHORT_TIMEOUT_MS;
  const waitMs = isShort
    ? Math.min(Math.max(SHORTEST_DISCOVERY_MS, timeoutMs / 2), timeoutMs * 0.75)
    : LONG_DISCOVERY_MS;
  const silence = problem('request-timeout', { method: 'server/discover', seconds: waitMs / 1000 });
  const discovered = within(waitMs, silence, signal, (probe) => discover(peer, probe));
  const greeting = await timed(launch.seen, 'discover', discovered).catch((error) => {
    if (isShort || problemOf(error) !== silence) throw error;
    return null;
  });
  return greeting ?? timed(launch.seen, 'initialize', initialize(peer, signal));
}

/** Codex tries discovery first, and gives a server that times out, exits or refuses one more launch without it. */
async function greetOverStdio(launch: Launch): Promise<Session> {
  const { settings, folder, variables, log, seen, signal } = launch;
  const { command = '', args = [], cwd = '.', env_vars = [] } = startedSettings(launch);
  const names = env_vars.map((entry) => {
    if (typeof entry === 'string') return entry;
    return entry.source === 'remote' ? refuse('variable-remote', { variable: entry.name }) : entry.name;
  });
  const { [PROTOCOL_VARIABLE]: protocol = MODERN_VERSION, ...withoutProtocol } = settings.env ?? {};
  const discovers = protocol === MODERN_VERSION && supports(launch.codexVersion, SINCE.discovery);
  const env = childVariables(variables, names, discovers ? withoutProtocol : settings.env);
  // A wrapper would report a missing command only in a shell's words.
  const own = { command: settings.command ?? '', cwd: resolve(folder, cwd), env };
  if (command !== own.command && !findProgram(own)) refuse('command-not-found', { command: own.command });
  const open: Open = (events) => {
    try {
      return openStdio({ command, args, cwd: cwd && resolve(folder, cwd), env }, launch, events);
    } finally {
      // This is done while the server boots, and before anything can read the log.
      log.hide(echoesOf(secretsOf(settings, pickVariables(variables, names))));
    }
  };

  if (discovers) {
    const first = new Peer(open, log);
    try {
      const greeted = inTime(launch, (deadline) => discoverOrInitialize(first, launch, deadline));
      return { peer: first, greeting: await step(first, greeted) };
    } catch (error) {
      const cause = problemOf(error);
      if (signal.aborted || FINAL_FAILURES.includes(cause.code)) throw error;
      if (cause.evidence?.afterMs === undefined) log.add('note', log.cleanProblem(cause));
      else seen.firstCrash = cause.evidence.stderr ?? [];
    }
  }
  const peer = new Peer(open, log);
  const greeted = inTime(launch, (deadline) => initialize(peer, deadline));
  return { peer, greeting: await step(peer, timed(seen, discovers ? 'relaunch' : 'launch', greeted)) };
}

async function greetOverHttp(launch: Launch, url: string): Promise<Session> {
  const { prepareHttp, retrying } = await import('./http-transport.ts');
  const session = inTime(launch, async (deadline) => {
    const peer = new Peer(await prepareHttp({ ...launch, signal: deadline }, url), launch.log);
    const greeted = retrying(() => initialize(peer, deadline), deadline);
    return { peer, greeting: await step(peer, greeted), retrying };
  });
  return timed(launch.seen, 'connect', session);
}

/** The catalogue goes to the disk and the window, and some servers describe themselves with their connection string. */
function withoutSecrets(catalogue: Catalogue, log: ServerLog): Catalogue {
  const json = JSON.stringify(catalogue);
  const echoed = log.secrets.filter(
    (secret) => secret.length >= SHORTEST_ECHO && json.includes(JSON.stringify(secret).slice(1, -1)),
  );
  if (echoed.length === 0) return catalogue;
  // A tool is called by its name, and all else may be masked.
  const toolNames = new Set(catalogue.tools.map(({ name }) => name));
  return JSON.parse(json, (key, value) => {
    if (isExactNumber(value) && stringifyExact(value).includes(MASK)) return MASK;
    return typeof value === 'string' && !(key === 'name' && toolNames.has(value))
      ? echoed.reduce((text, secret) => text.replaceAll(secret, MASK), value)
      : value;
  });
}

/** Starts a server as Codex does. When it rejects, no process is left. */
export async function connect(launch: Launch): Promise<Connection> {
  const { settings, log, seen, signal } = launch;
  signal.throwIfAborted();
  const {
    peer,
    greeting,
    retrying = (attempt) => attempt(),
  } = await (settings.url === undefined ? greetOverStdio(launch) : greetOverHttp(launch, settings.url));
  const { version, ...about } = greeting;
  const seconds = timeoutSec(launch);
  const late = problem('list-timeout', { seconds });
  const listed = within(seconds * 1000, late, signal, (deadline) =>
    retrying(() => listTools(peer, version, seen, deadline), deadline),
  );
  return {
    catalogue: await step(
      peer,
      timed(seen, 'list', listed).then((tools) => withoutSecrets({ ...about, tools }, log)),
    ),
    ended: peer.ended,
    peer,
    version,
    close: () => peer.close(),
  };
}
