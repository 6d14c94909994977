import { setTimeout as sleep } from 'node:timers/promises';
import { idOf, isSameServer, type Server, toolTimeoutSec } from '../../config/server.ts';
import { type Problem, ProblemError, problem, problemOf, refuse, warning } from '../../contract/problem.ts';
import { type CheckResult, notReady, type ServerState } from '../../contract/server-status.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';
import type { Connection } from '../../mcp/connection.ts';
import { ServerLog } from '../../mcp/log.ts';
import type { Fields } from '../../mcp/peer.ts';
import type { RequestOptions } from '../../mcp/request.ts';
import { Backoff, type BackoffTimings } from '../../system/backoff.ts';
import { unlessAborted } from '../../system/deadline.ts';
import type { Environment } from '../../system/environment.ts';
import type { StopTimings } from '../../system/process-tree.ts';
import type { Where } from '../memory/fingerprints.ts';
import { launchOf } from '../memory/fingerprints.ts';
import type { Memory } from '../memory/memory.ts';
import type { LastStart } from '../memory/results.ts';
import { lastStart, outlineOf, saveStart, storedCatalogue } from '../memory/results.ts';
import type { Authorize, Checked, Confinement, Diagnoser } from './check.ts';
import type { QueueTimings, StartQueue } from './start-queue.ts';

export type Timings = StopTimings & QueueTimings & BackoffTimings & { readonly idleMs: number };

export type Supervision = {
  readonly memory: Memory;
  readonly resident: boolean;
  readonly keepsResults: boolean;
  readonly timings: Timings;
  readonly queue: StartQueue;
  readonly authorize?: Authorize;
  diagnoser(): Promise<Diagnoser>;
  sandbox?(): Promise<Confinement>;
  codexHome(): string;
  environment(): Promise<Environment>;
  codexVersion?(): Promise<string | undefined>;
  /** Processes start and stop only once this has resolved. */
  mayWork?(): Promise<unknown>;
  mayStart(server: Server): boolean;
  onChange(server: string): void;
  onLog(server: string): void;
};

const STOPPED = new ProblemError(problem('server-stopped'));

/** One start, and the life that follows it. Events of a run that is no longer the current one are dropped. */
type Run = {
  readonly abort: AbortController;
  readonly attempt: Promise<unknown>;
  readonly checked: Promise<CheckResult>;
  connection?: Connection;
};

/** A start that is saved much later could replace what another Patchbay has found since, or be lost to a kill. */
const SAVE_WITHIN_MS = 200;

/** The life of one configured server: its runs, its last result and its log. */
export class SupervisedServer {
  log: ServerLog;
  server: Server;
  state: ServerState = 'stopped';
  /** Whether it has been started with its present launch settings. */
  wasStarted = false;
  readonly #supervision: Supervision;
  #where: Where;
  #launch = '';
  #last: LastStart | undefined;
  #run: Run | undefined;
  /** Resolves when the processes of all earlier runs are gone. */
  #cleared: Promise<unknown> = Promise.resolve();
  readonly #backoff = new Backoff();
  #uses = 0;
  /** A command's request does not wait for its server's start to be saved. After a quick one, that is done at the stop. */
  readonly #unsaved: Parameters<typeof saveStart>[] = [];
  #restartTimer: NodeJS.Timeout | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(server: Server, where: Where, supervision: Supervision) {
    this.server = server;
    this.#where = where;
    this.#supervision = supervision;
    this.log = new ServerLog(() => supervision.onLog(server.name));
    this.update(server, where);
  }

  get result(): CheckResult | null {
    return this.#recalled().result;
  }

  get pid(): number | undefined {
    return this.#run?.connection?.peer.transport.pid;
  }

  get outline(): LastStart['outline'] {
    return this.#recalled().outline;
  }

  /** Takes on new settings, and says whether they change the launch. If they do, the server stops. */
  update(server: Server, where: Where): boolean {
    const launch = launchOf(server, where);
    const isAnother = !isSameServer(idOf(server), idOf(this.server));
    this.server = server;
    if (isAnother) this.#last = undefined;
    if (launch === this.#launch) return false;
    if (isAnother) this.log = new ServerLog(() => this.#supervision.onLog(server.name));
    this.#launch = launch;
    this.#where = where;
    this.wasStarted = false;
    this.#last = undefined;
    this.stop();
    return true;
  }

  catalogue(): Catalogue | null {
    const { memory } = this.#supervision;
    return this.#run?.connection?.catalogue ?? storedCatalogue(memory, this.server, this.#where)?.catalogue ?? null;
  }

  check(): Promise<CheckResult> {
    if (this.#run && !this.#run.connection) return this.#run.checked;
    this.#backoff.reset();
    this.#clearIdleTimer();
    return this.#start().checked;
  }

  offers(): Promise<Catalogue> {
    return this.#use(async ({ catalogue }) => catalogue);
  }

  request(method: string, params: object, { signal, observer }: RequestOptions = {}): Promise<Fields> {
    return this.#use(async (connection) => {
      const seconds = toolTimeoutSec(this.server);
      const { request } = await import('../../mcp/request.ts');
      return request({ connection, log: this.log, seconds, signal, observer }, method, params);
    }, signal);
  }

  /** Takes the outcome of a start that was made elsewhere with the same launch settings. */
  adopt(result: CheckResult, catalogue?: Catalogue): void {
    if (this.#run?.connection) return;
    this.#keep(result, catalogue);
    this.#supervision.onChange(this.server.name);
  }

  /** Keeps the result, and resolves when no process is left. */
  async stop(): Promise<void> {
    this.#clearIdleTimer();
    this.#backoff.reset();
    this.#enter(this.#run || this.state === 'stopping' ? 'stopping' : 'stopped');
    const cleared = this.#endRun();
    await Promise.all([cleared, this.#unsaved.length > 0 && sleep(0).then(() => this.#save())]);
    if (this.state === 'stopping' && cleared === this.#cleared) this.#enter('stopped');
  }

  /** Starts it if needed, and keeps it from idling meanwhile. */
  async #use<T>(work: (connection: Connection) => Promise<T>, signal?: AbortSignal): Promise<T> {
    this.#uses++;
    this.#clearIdleTimer();
    try {
      signal?.throwIfAborted();
      const { checked } = this.#run ?? this.#start();
      const { problems } = await (signal ? unlessAborted(checked, signal) : checked);
      const connection = this.#run?.connection;
      if (!connection) throw new ProblemError({ ...(problems[0] ?? problem('server-stopped')), severity: 'error' });
      return await work(connection);
    } catch (error) {
      if (signal?.aborted) refuse('request-cancelled');
      throw new ProblemError(this.log.cleanProblem(problemOf(error)));
    } finally {
      this.#uses--;
      this.#stopWhenIdle();
    }
  }

  /** Read when first asked for: a command about one server has no use for the files of all the others. */
  #recalled(): LastStart {
    this.#last ??= lastStart(this.#supervision.memory, this.server, this.#where);
    return this.#last;
  }

  #enter(state: ServerState): void {
    if (state === this.state) return;
    this.state = state;
    this.#supervision.onChange(this.server.name);
  }

  #endRun(): Promise<unknown> {
    const run = this.#run;
    clearTimeout(this.#restartTimer);
    this.#run = undefined;
    if (run) {
      run.abort.abort(STOPPED);
      const closed = Promise.resolve(this.#supervision.mayWork?.()).then(() => run.connection?.close() ?? run.attempt);
      this.#cleared = Promise.all([this.#cleared, closed]).then(() => {});
    }
    return this.#cleared;
  }

  #start(): Run {
    const abort = new AbortController();
    const attempt = this.#attemptStart(this.#endRun(), abort.signal);
    // Whoever waits for a start that was replaced gets the result of its replacement.
    const checked = attempt.then((result) => result ?? this.#run?.checked ?? notReady(warning('check-stopped')));
    const run = { abort, attempt, checked };
    this.#run = run;
    this.wasStarted = true;
    this.#enter('starting');
    return run;
  }

  /** Null if the run was ended meanwhile. */
  async #attemptStart(cleared: Promise<unknown>, signal: AbortSignal): Promise<CheckResult | null> {
    const { queue, timings, environment, codexVersion, codexHome, mayWork, authorize, diagnoser } = this.#supervision;
    const { server, log } = this;
    const where = this.#where;
    let outcome: Checked;
    try {
      const ready = Promise.all([import('./check.ts'), environment(), codexVersion?.(), cleared, mayWork?.()]);
      const [{ checkConfined, checkServer }, found, version] = await unlessAborted(ready, signal);
      const check = {
        where,
        environment: found,
        codexVersion: version,
        codexHome: codexHome(),
        authorize,
        diagnoser,
        whileBooting: () => void this.#recalled(),
        log,
        timings,
        signal,
      };
      const start = (prepared: Server): Promise<Checked> => queue(() => checkServer(prepared, check), signal);
      const sandbox = server.wrappers?.sandbox && (await this.#supervision.sandbox?.());
      outcome = await (sandbox ? checkConfined(server, sandbox, start, signal) : start(server));
    } catch (error) {
      outcome = { result: notReady(problemOf(error)) };
    }
    const { result, connection } = outcome;
    const run = this.#run;
    if (signal.aborted || !run) {
      await connection?.close();
      return null;
    }
    if (connection) {
      const readyAt = performance.now();
      run.connection = connection;
      connection.ended.then((cause) => run === this.#run && this.#crashed(cause, performance.now() - readyAt));
      this.#stopWhenIdle();
    } else {
      this.#run = undefined;
      this.#clearIdleTimer();
    }
    this.#record(result, connection?.catalogue);
    return result;
  }

  #keep(result: CheckResult, catalogue?: Catalogue): void {
    const { keepsResults, memory, resident } = this.#supervision;
    const offered = catalogue && { catalogue, outline: outlineOf(catalogue, this.server, this.#where) };
    this.#last = { result, outline: offered ? { ...offered.outline, isOutdated: false } : this.outline };
    for (const cause of result.problems) if (cause.code !== 'exited') this.log.add('note', cause);
    if (keepsResults) this.#unsaved.push([memory, this.server, this.#where, result, offered]);
    if (resident || this.#uses === 0) this.#save();
    else setTimeout(() => this.#save(), SAVE_WITHIN_MS).unref();
  }

  #save(): void {
    try {
      for (const start of this.#unsaved.splice(0)) saveStart(...start);
    } catch (error) {
      this.log.add('note', warning('result-not-saved', { detail: (error as Error).message }));
    }
  }

  #record(result: CheckResult, catalogue?: Catalogue): void {
    this.#keep(result, catalogue);
    this.#enter(result.status === 'unchecked' ? 'stopped' : result.status);
  }

  #crashed(cause: Problem, ranMs: number): void {
    const { resident, timings, mayStart } = this.#supervision;
    if (!resident || !mayStart(this.server)) return void this.stop();
    this.#endRun();
    const waitMs = this.#backoff.afterCrash(ranMs, timings);
    if (waitMs === undefined) {
      const loop = notReady({ ...problem('crash-loop', { count: this.#backoff.crashes }), evidence: cause.evidence });
      this.#backoff.reset();
      this.#clearIdleTimer();
      this.#record(loop);
    } else {
      this.log.add('note', warning('restarting', { seconds: waitMs / 1000 }));
      this.#restartTimer = setTimeout(() => this.#start(), waitMs);
      this.#enter('starting');
    }
  }

  /** A restart is not a use, so it leaves a running timer alone. */
  #stopWhenIdle(): void {
    const { resident, timings } = this.#supervision;
    if (resident && this.#uses === 0 && this.#run?.connection) {
      this.#idleTimer ??= setTimeout(() => this.stop(), timings.idleMs);
    }
  }

  #clearIdleTimer(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = undefined;
  }
}
