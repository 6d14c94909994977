import { type Server, timeoutSec, toolTimeoutSec } from '../../config/server.ts';
import { describeProblem } from '../../contract/describe.ts';
import type { CopyState } from '../../contract/launcher.ts';
import { t } from '../../contract/messages/index.ts';
import { type Problem, problem, problemOf } from '../../contract/problem.ts';
import { ServerLog } from '../../mcp/log.ts';
import { launchServer } from '../../mcp/server-process.ts';
import { echoesOfFetchedKeys } from '../../runtime/supervision/fetched-keys.ts';
import { Backoff, type BackoffTimings } from '../../system/backoff.ts';
import { settlesWithin } from '../../system/deadline.ts';
import { secretsOf } from '../../system/masking.ts';
import type { ProcessTree, StopTimings } from '../../system/process-tree.ts';
import { BACKLOG_LIMIT, type Client, fail, INTERNAL_ERROR } from './client.ts';
import { type Frame, fieldAt, readFrame } from './frames.ts';
import { withoutNpm } from './npx.ts';
import { CANCELLED } from './questions.ts';
import { DISCOVER, isCached } from './reply-cache.ts';
import { Router, type Sent } from './router.ts';
import type { LaunchRequest } from './session.ts';
import type { CopyRecord } from './status.ts';
import { Subscriptions } from './subscriptions.ts';

export type CopyTimings = StopTimings &
  BackoffTimings & {
    readonly idleMs: number;
    /** How long a server may stay silent after a call was given up on. */
    readonly probeMs: number;
  };

type Options = {
  readonly dataFolder: string;
  readonly timings: CopyTimings;
  /** Whether the config on the disk still marks this launch as shared. */
  mayStart(): boolean;
  onChange(): void;
  onCall(tool: string, ms: number, reply: Frame): void;
  /** Called when the handshake result, or a page of the tool list, differs from the last one. */
  onOffer(result: unknown): void;
  /** `gone` resolves when no process is left. */
  onStop(gone: Promise<unknown>): void;
};

/**
 * One process of a copy. It `isOpen` once the previous process's handshake has been replayed to it.
 * It `isSuspect` from the moment that a call is abandoned until it answers a probe.
 */
type Run = {
  readonly router: Router;
  readonly startedAt: number;
  tree?: ProcessTree;
  isOpen: boolean;
  isSuspect?: boolean;
};

const LONGEST_START_MS = 60 * 60_000;

/**
 * A shared server for one combination of command, folder and environment.
 * Its clients stay connected while its process is restarted.
 */
export class Copy {
  server: Server;
  readonly request: LaunchRequest;
  readonly clients = new Set<Client>();
  /** When a client last came or went, in epoch milliseconds. */
  usedAt = Date.now();
  #state: CopyState = 'starting';
  readonly #options: Options;
  readonly #log = new ServerLog(() => {});
  readonly #subscriptions = new Subscriptions();
  readonly #offered = new Map<string, string>();
  #run: Run | undefined;
  #opening: readonly string[] = [];
  /** What clients have sent while no process was open, or while it was suspect. */
  #held: Sent[] = [];
  #cleared: Promise<unknown> = Promise.resolve();
  #failure: Problem | null = null;
  #restarts = 0;
  readonly #backoff = new Backoff();
  #isStopped = false;
  #restartTimer: NodeJS.Timeout | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(server: Server, request: LaunchRequest, options: Options) {
    this.server = server;
    this.request = request;
    this.#options = options;
    this.#log.hide(secretsOf(server.settings, request.env));
  }

  /** The handshake messages to replay to a new process. */
  get opening(): readonly string[] {
    const told = [...(this.#run?.router.cache.opening.values() ?? [])];
    return told.length >= this.#opening.length ? told : this.#opening;
  }

  get isModern(): boolean {
    return this.opening.some((line) => JSON.parse(line).method === DISCOVER);
  }

  record(): CopyRecord {
    return {
      server: this.server.name,
      folder: this.request.cwd,
      state: this.#state,
      pid: this.#run?.tree?.pid ?? null,
      clients: this.clients.size,
      restarts: this.#restarts,
      failure: this.#failure,
    };
  }

  /** Starts it before any client has come. Resolves when that has gone well or badly. */
  async warm({ opening, usedAt }: Pick<Copy, 'opening' | 'usedAt'>): Promise<void> {
    this.#opening = opening;
    this.usedAt = usedAt;
    this.#stopWhenIdle();
    await this.#start();
  }

  join(client: Client): void {
    this.clients.add(client);
    this.usedAt = Date.now();
    clearTimeout(this.#idleTimer);
    this.#options.onChange();
  }

  leave(client: Client): void {
    if (!this.clients.delete(client)) return;
    this.usedAt = Date.now();
    this.#held = this.#held.filter((sent) => sent.client !== client);
    if (this.#run?.isOpen) this.#run.router.leave(client);
    else for (const uri of this.#subscriptions.uris()) this.#subscriptions.remove(uri, client);
    this.#options.onChange();
    if (this.clients.size > 0) return;
    // Codex gives up on a launch that does not answer, and expects a fresh process of its next one.
    if (this.#state === 'starting' && this.#run?.isOpen) this.stop();
    else this.#stopWhenIdle();
  }

  take(sent: Sent): void {
    const { client, frame } = sent;
    if (frame.method === CANCELLED) {
      const id = fieldAt(frame.params, 'requestId');
      this.#held = this.#held.filter((held) => held.client !== client || held.frame.id !== id);
    }
    const mustWait = this.#run?.isSuspect && frame.method !== undefined && frame.id !== undefined && !isCached(frame);
    if (this.#run?.isOpen && !mustWait) this.#run.router.fromClient(sent);
    else if (frame.method !== undefined && frame.method !== CANCELLED) {
      this.#held.push(sent);
      if (!this.#run) void this.#start();
    }
  }

  restart(): void {
    if (this.#state === 'starting') return;
    if (this.#run) this.#interrupt(this.#run, problem('shared-restart-asked'));
    this.#failure = null;
    this.#backoff.reset();
    void this.#start();
  }

  /** Its clients see the end of the server's output, as they would of a server of their own. */
  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    clearTimeout(this.#idleTimer);
    for (const client of this.clients) client.close();
    this.clients.clear();
    if (this.#run) this.#interrupt(this.#run, problem('server-stopped'));
    clearTimeout(this.#restartTimer);
    this.#options.onStop(this.#cleared);
  }

  #stopWhenIdle(): void {
    this.#idleTimer = setTimeout(() => this.stop(), this.#options.timings.idleMs).unref();
  }

  #enter(state: CopyState): void {
    if (state === this.#state) return;
    this.#state = state;
    this.#options.onChange();
  }

  #newRun(): Run {
    const router = new Router({
      clients: this.clients,
      subscriptions: this.#subscriptions,
      write(line) {
        // A server that has stopped reading is as good as crashed.
        if ((run.tree?.stdin.writableLength ?? 0) > BACKLOG_LIMIT) run.tree?.stdout.destroy();
        else run.tree?.stdin.write(`${line}\n`);
      },
      longestCallMs: () => 1000 * toolTimeoutSec(this.server),
      onResult: () => run.isOpen && this.#enter('ready'),
      onCall: this.#options.onCall,
      onAbandon: () => void this.#probe(run),
      onOffer: (key, result) => {
        const text = JSON.stringify(result);
        if (this.#offered.get(key) !== text) this.#options.onOffer(result);
        this.#offered.set(key, text);
      },
    });
    const run: Run = { router, startedAt: performance.now(), isOpen: false };
    return run;
  }

  #launch(run: Run): ProcessTree {
    const { tree, lastWords } = launchServer(withoutNpm(this.request, this.#options.dataFolder), this.#log, {
      lineLimit: BACKLOG_LIMIT,
      onStdout: (line) => {
        const frame = run === this.#run && readFrame(line.toString());
        if (frame) run.router.fromServer(frame);
      },
      onEnd: (cause) => {
        if (run === this.#run) this.#crashed(run, { ...cause, evidence: { ...lastWords(), ...cause.evidence } });
      },
    });
    return tree;
  }

  async #start(): Promise<void> {
    clearTimeout(this.#restartTimer);
    if (this.#isStopped || !this.#options.mayStart()) return this.stop();
    if (this.#state !== 'starting') {
      this.#restarts++;
      this.#state = 'restarting';
    }
    const run = this.#newRun();
    this.#run = run;
    try {
      const { keychain } = this.server.wrappers ?? {};
      if (keychain) this.#log.hide(await echoesOfFetchedKeys(keychain, this.request.env));
      if (run !== this.#run) return;
      run.tree = this.#launch(run);
    } catch (error) {
      if (run !== this.#run) return;
      return this.#crashed(run, problemOf(error));
    }
    this.#options.onChange();
    const seconds = timeoutSec(this.server);
    const opened = run.router.open(this.#opening);
    const isInTime = await settlesWithin(opened, Math.min(seconds * 1000, LONGEST_START_MS));
    if (run !== this.#run) return;
    if (!isInTime) return this.#crashed(run, problem('startup-timeout', { seconds }));
    if (!(await opened)) return this.#crashed(run, problem('shared-handshake-changed'));
    run.isOpen = true;
    if (this.#opening.length > 0) this.#enter('ready');
    for (const sent of this.#held.splice(0)) run.router.fromClient(sent);
  }

  /**
   * Restarts a server that is stuck: cancelling a call does not unblock it.
   * While a client still waits for another call, the server may just be busy, so the probe goes on waiting.
   */
  async #probe(run: Run): Promise<void> {
    if (run.isSuspect || this.#state !== 'ready') return;
    run.isSuspect = true;
    const answered = run.router.probe();
    for (let isAlive = false; !isAlive; ) {
      const { isBusy } = run.router;
      isAlive = await settlesWithin(answered, this.#options.timings.probeMs);
      if (run !== this.#run) return;
      if (!isAlive && !isBusy) return this.#crashed(run, problem('shared-stuck'));
    }
    run.isSuspect = false;
    for (const sent of this.#held.splice(0)) run.router.fromClient(sent);
  }

  #interrupt(run: Run, cause: Problem): void {
    const waiting = run.isOpen ? this.#held.splice(0) : [];
    this.#opening = this.opening;
    this.#cleared = Promise.all([this.#cleared, run.tree?.stop(this.#options.timings)]).then(() => {});
    this.#run = undefined;
    const reason = describeProblem(cause);
    const unsent = { code: INTERNAL_ERROR, message: t('launcher.error.restart-failed', { reason }) };
    for (const { client, frame } of this.#held) {
      if (frame.id !== undefined) fail(client, frame.id, unsent);
    }
    this.#held = [...run.router.end(t('launcher.error.crashed', { reason })), ...waiting];
  }

  #crashed(run: Run, cause: Problem): void {
    this.#failure = this.#log.cleanProblem(cause);
    // Codex should see a first start fail, and it decides whether to try again.
    if (this.#state === 'starting') {
      this.stop();
      return;
    }
    const isAwaited = run.isOpen && this.#held.length > 0;
    this.#interrupt(run, this.#failure);
    const pauseMs = this.#backoff.afterCrash(performance.now() - run.startedAt, this.#options.timings);
    const waitMs = isAwaited ? 0 : pauseMs;
    if (waitMs !== undefined) this.#restartTimer = setTimeout(() => this.#start(), waitMs);
    this.#state = waitMs === undefined ? 'failed' : 'restarting';
    this.#options.onChange();
  }
}
