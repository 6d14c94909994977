import { type Server, timeoutSec, toolTimeoutSec } from '../../config/server.ts';
import { describeProblem } from '../../contract/describe.ts';
import type { CopyState } from '../../contract/launcher.ts';
import { t } from '../../contract/messages/index.ts';
import { type Problem, problem, problemOf, refuse } from '../../contract/problem.ts';
import { ServerLog } from '../../mcp/log.ts';
import { echoesOfFetchedKeys } from '../../runtime/supervision/fetched-keys.ts';
import { Backoff, type BackoffTimings } from '../../system/backoff.ts';
import { settlesWithin } from '../../system/deadline.ts';
import { echoesOf, secretsOf } from '../../system/masking.ts';
import type { StopTimings } from '../../system/process-tree.ts';
import { type Client, fail, INTERNAL_ERROR } from './client.ts';
import { CANCELLED, fieldAt } from './frames.ts';
import type { Launch } from './identity.ts';
import { DISCOVER, isGreeting } from './reply-cache.ts';
import type { RouterOptions, Sent } from './router.ts';
import { LONGEST_WAIT_MS, Run } from './run.ts';
import type { LaunchRequest } from './session.ts';
import type { CopyRecord } from './status.ts';
import { Subscriptions } from './subscriptions.ts';

export type CopyTimings = StopTimings & BackoffTimings & { readonly idleMs: number; readonly probeMs: number };

type Options = Pick<RouterOptions, 'onListing' | 'onLostQuestion'> & {
  readonly timings: CopyTimings;
  onChange(): void;
  /** It has failed to start for a client that takes it to be running. */
  onFailure(cause: Problem): void;
  /** `gone` resolves when no process is left. */
  onStop(gone: Promise<unknown>): void;
};

/**
 * A server as it runs for one command, folder and environment: for one client if it starts instantly, for any number
 * if it is shared. Its clients stay connected while its process is restarted.
 */
export class Copy {
  server: Server;
  readonly request: LaunchRequest;
  readonly clients = new Set<Client>();
  /** When a client last came or went, in epoch milliseconds. */
  usedAt = Date.now();
  #state: Exclude<CopyState, 'silent'> = 'starting';
  readonly #options: Options;
  readonly #log = new ServerLog(() => {});
  readonly #subscriptions = new Subscriptions();
  /** The clients whose handshake was answered before they came here. */
  readonly #greeted = new WeakSet<Client>();
  /** The clients that may send the process nothing but a greeting yet. */
  readonly #waiting = new Set<Client>();
  #run: Run | undefined;
  #opening: readonly string[] = [];
  /** What clients have sent while they were waiting, or no process was open. */
  #held: Sent[] = [];
  #cleared: Promise<unknown> = Promise.resolve();
  #failure: Problem | null = null;
  #restarts = 0;
  readonly #backoff = new Backoff();
  #hasBeenReady = false;
  #isStopped = false;
  #restartTimer: NodeJS.Timeout | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor({ server, request }: Launch, options: Options) {
    this.server = server;
    this.request = request;
    this.#options = options;
    this.#log.hide(echoesOf(secretsOf(server.settings, request.env)));
  }

  /** The handshake messages to replay to a new process. */
  get opening(): readonly string[] {
    const told = [...(this.#run?.router.cache.opening.values() ?? [])];
    return told.length >= this.#opening.length ? told : this.#opening;
  }

  /** What must be neither shown nor stored. */
  get secrets(): readonly string[] {
    return this.#log.secrets;
  }

  get isModern(): boolean {
    return this.opening.some((line) => JSON.parse(line).method === DISCOVER);
  }

  record(): CopyRecord {
    return {
      server: this.server.name,
      folder: this.request.cwd,
      state: this.#run?.isSilent ? 'silent' : this.#state,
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
    await this.start();
  }

  /** `opening` is the handshake that the client has made elsewhere. With `needsProof`, its tools wait for a `probe`. */
  join(client: Client, opening: readonly string[], needsProof = false): void {
    this.clients.add(client);
    this.usedAt = Date.now();
    clearTimeout(this.#idleTimer);
    this.#options.onChange();
    const probed = this.#run?.probing;
    if (opening.length > 0) {
      this.#greeted.add(client);
      if (this.#opening.length === 0) this.#opening = opening;
      // The process may have been started by a client that is still in its own handshake.
      if (this.#run)
        void this.#holdUp(
          client,
          this.#run.opened.then(() => this.#run?.router.open(opening)),
        );
    } else if (needsProof && probed) void this.#holdUp(client, probed);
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
    if (!this.server.shared || (this.#state === 'starting' && this.#run?.isOpen)) this.stop();
    else this.#stopWhenIdle();
  }

  take(sent: Sent): void {
    const { client, frame } = sent;
    if (frame.method === CANCELLED) {
      const id = fieldAt(frame.params, 'requestId');
      this.#held = this.#held.filter((held) => held.client !== client || held.frame.id !== id);
    }
    // A server may ask a question before it finishes the handshake.
    const isAnswer = frame.method === undefined;
    // Codex takes a server for ready only once it has its tools.
    const mayPass = isGreeting(frame) || !this.#waiting.has(client);
    if (isAnswer || (this.#run?.isOpen && mayPass)) this.#run?.router.fromClient(sent);
    else if (frame.method !== CANCELLED) {
      this.#held.push(sent);
      if (!this.#run) void this.start();
    }
  }

  /** Finds out whether a process that is taken to be ready still answers. */
  probe(): void {
    if (this.#state === 'ready') this.#run?.probe();
  }

  restart(): void {
    if (this.#state === 'starting') return;
    if (this.#run) this.#interrupt(this.#run, problem('shared-restart-asked'));
    this.#failure = null;
    this.#backoff.reset();
    void this.start();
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

  async start(): Promise<void> {
    clearTimeout(this.#restartTimer);
    if (this.#isStopped) return;
    if (this.#state !== 'starting') {
      this.#restarts++;
      this.#state = 'restarting';
    }
    const run = this.#newRun();
    this.#run = run;
    run.opened = this.#open(run).catch((error) => (run.isOver ? undefined : this.#crashed(run, problemOf(error))));
    await run.opened;
  }

  async #open(run: Run): Promise<void> {
    const { keychain } = this.server.wrappers ?? {};
    if (keychain) this.#log.hide(await echoesOfFetchedKeys(keychain, this.request.env));
    if (run.isOver) return;
    run.launch(this.request, this.#log);
    this.#options.onChange();
    const [seconds, opening] = [timeoutSec(this.server), this.#opening];
    const replayed = run.router.open(opening);
    if (!(await settlesWithin(replayed, Math.min(seconds * 1000, LONGEST_WAIT_MS))))
      refuse('startup-timeout', { seconds });
    if (run.isOver) return;
    if (!(await replayed)) refuse('shared-handshake-changed');
    run.isOpen = true;
    if (opening.length > 0) this.#becomeReady();
    this.#passHeldOn();
  }

  async #holdUp(client: Client, until: Promise<unknown>): Promise<void> {
    this.#waiting.add(client);
    await until;
    this.#waiting.delete(client);
    this.#passHeldOn();
  }

  #passHeldOn(): void {
    if (this.#run?.isOpen) for (const sent of this.#held.splice(0)) this.take(sent);
  }

  #stopWhenIdle(): void {
    this.#idleTimer = setTimeout(() => this.stop(), this.#options.timings.idleMs).unref();
  }

  #becomeReady(): void {
    if (this.#state === 'ready') return;
    this.#state = 'ready';
    this.#hasBeenReady = true;
    this.#options.onChange();
  }

  #newRun(): Run {
    const { timings, onChange, onListing, onLostQuestion } = this.#options;
    let hasListed = false;
    const run: Run = new Run({
      clients: this.clients,
      isShared: this.server.shared ?? false,
      subscriptions: this.#subscriptions,
      probeMs: timings.probeMs,
      longestCallMs: () => 1000 * toolTimeoutSec(this.server),
      onResult: () => run.isOpen && this.#becomeReady(),
      onLostQuestion,
      onAbandon: () => this.probe(),
      // Only a request tells a crash from a wrapper whose child serves.
      onFailedExit: () => this.probe(),
      onListing: (listing) => {
        // A later list may depend on what this client has done, which is nothing to the next one.
        if (!hasListed || this.server.shared) onListing(listing);
        hasListed = true;
      },
      onSilenceChange: onChange,
      onEnd: (cause) => this.#crashed(run, cause),
    });
    return run;
  }

  #interrupt(run: Run, cause: Problem): void {
    this.#opening = this.opening;
    this.#cleared = Promise.all([this.#cleared, run.tree?.stop(this.#options.timings)]).then(() => {});
    this.#run = undefined;
    run.isOver = true;
    const reason = describeProblem(cause);
    const key = this.#hasBeenReady ? 'launcher.error.restart-failed' : 'launcher.error.start-failed';
    const message = [t(key, { reason }), ...(cause.evidence?.stderr ?? [])].join('\n');
    // A process that was open has not been tried on what is held, so the next one gets it.
    const unsent = run.isOpen && this.#hasBeenReady ? this.#held : [];
    for (const { client, frame } of this.#held) {
      if (frame.id !== undefined && unsent.length === 0) fail(client, frame.id, { code: INTERNAL_ERROR, message });
    }
    this.#held = [...run.router.end(t('launcher.error.crashed', { reason })), ...unsent];
  }

  #crashed(run: Run, cause: Problem): void {
    this.#failure = this.#log.cleanProblem(cause);
    if (!this.#hasBeenReady) {
      // Codex should see a first start fail, and it decides whether to try again.
      for (const client of this.clients) if (!this.#greeted.has(client)) client.close();
      if (![...this.clients].some((client) => this.#greeted.has(client))) {
        this.stop();
        return;
      }
      this.#options.onFailure(this.#failure);
    }
    this.#interrupt(run, this.#failure);
    const waitMs = this.#hasBeenReady
      ? this.#backoff.afterCrash(performance.now() - run.startedAt, this.#options.timings)
      : undefined;
    if (waitMs !== undefined) this.#restartTimer = setTimeout(() => this.start(), waitMs);
    this.#state = waitMs === undefined ? 'failed' : 'restarting';
    this.#options.onChange();
    if (this.#held.some(({ client }) => this.#waiting.has(client))) void this.start();
  }
}
