import { availableParallelism } from 'node:os';
import type { Server } from '../../config/server.ts';
import { refuse } from '../../contract/problem.ts';
import type { TrialReport } from '../../contract/reports.ts';
import type { CheckResult, ServerState } from '../../contract/server-status.ts';
import type { TraceLine } from '../../contract/test-calls.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';
import type { RequestOptions } from '../../mcp/request.ts';
import { unlessAborted } from '../../system/deadline.ts';
import type { Where } from '../memory/fingerprints.ts';
import { createStartQueue } from './start-queue.ts';
import { SupervisedServer, type Supervision, type Timings } from './supervised-server.ts';

type ServerStatus = {
  readonly state: ServerState;
  readonly result: CheckResult | null;
  readonly toolNames: readonly string[] | null;
  /** The tools are those of an earlier definition. */
  readonly isOutdated: boolean;
  readonly catalogueRevision: string;
};

/** How a start went that nothing was kept of. Only a server that became ready has a catalogue. */
export type Rehearsal = {
  readonly result: CheckResult;
  readonly catalogue: Catalogue | null;
  readonly stderr: readonly string[];
};

export type Supervisor = {
  /** Reconciles with the config. `mayStart` says whether a server may be started without being asked for. */
  sync(servers: readonly Server[], where: Where, mayStart: (server: Server) => boolean): void;
  status(name: string): ServerStatus;
  /** Null unless they are known for the server as it is defined now. */
  currentTools(name: string): readonly string[] | null;
  isReady(name: string): boolean;
  /** Of a local server that is ready. */
  pid(name: string): number | undefined;
  catalogue(name: string): Catalogue | null;
  /** Starts it afresh, or joins a start under way. A failing server is a result, not a rejection. */
  check(name: string): Promise<CheckResult>;
  /** Starts it if needed, and rejects if that fails. */
  offers(name: string): Promise<Catalogue>;
  /** Starts it if needed. The request is never repeated. */
  request(name: string, method: string, params: object, options?: RequestOptions): Promise<Record<string, unknown>>;
  /** Starts a server that is not in the config, stops it again, and keeps nothing of it. */
  rehearse(server: Server, signal?: AbortSignal): Promise<Rehearsal>;
  /** The same, with only the names of its tools. */
  trial(server: Server): Promise<TrialReport>;
  /** Takes a rehearsal of the server, as it is defined now, for its last start. */
  adopt(name: string, rehearsal: Rehearsal): void;
  log(name: string, after?: number): TraceLine[];
  /** The content of a line's message, shortened and masked, if the line is still kept. */
  payload(name: string, line: number): unknown;
  /** The values that the server has been given and that must not be shown. */
  secrets(name: string): readonly string[];
  /** Resolves when no process is left. */
  dispose(): Promise<void>;
};

type Options = Omit<Supervision, 'timings' | 'queue' | 'mayStart' | 'keepsResults'> & {
  readonly timings?: Partial<Timings>;
};

const TIMINGS: Timings = {
  closeMs: 300,
  terminateMs: 2000,
  parallelStarts: Math.max(8, 2 * availableParallelism()),
  turnMs: 10_000,
  idleMs: 5 * 60_000,
  restartMs: [500, 2000, 8000],
  stableMs: 60_000,
};

/** The CLI's user is waiting for the prompt. Codex itself sends SIGTERM without any wait. */
const HURRIED: Partial<Timings> = { closeMs: 0 };

/** Whether a server's last result is too weak to stand in for a start. */
function needsStart({ server, result }: SupervisedServer): boolean {
  return server.settings.required === true || result === null || result.status === 'failed';
}

export function createSupervisor(options: Options): Supervisor {
  const timings = { ...TIMINGS, ...(!options.resident && HURRIED), ...options.timings };
  const supervised = new Map<string, SupervisedServer>();
  /** Those that have been judged by `needsStart`, which happens once: when they first may start. */
  const judged = new WeakSet<SupervisedServer>();
  const leaving = new Set<Promise<void>>();
  const onTrial = new Set<SupervisedServer>();
  let last: { where: Where; mayStart(server: Server): boolean } | undefined;
  let isDisposed = false;
  const supervision: Supervision = {
    ...options,
    keepsResults: true,
    timings,
    queue: createStartQueue(timings),
    mayStart: (server) => last?.mayStart(server) ?? false,
  };

  function remove(name: string, entry: SupervisedServer): void {
    supervised.delete(name);
    const stopped = entry.stop().finally(() => leaving.delete(stopped));
    leaving.add(stopped);
  }

  function reconcile(server: Server, where: Where, isNewPlace: boolean): void {
    const known = supervised.get(server.name);
    const entry = known ?? new SupervisedServer(server, where, supervision);
    const wasEnabled = known?.server.enabled ?? false;
    const isChanged = known?.update(server, where) ?? true;
    supervised.set(server.name, entry);
    if (isChanged) judged.delete(entry);
    if (!server.enabled) {
      if (wasEnabled) entry.stop();
    } else if (supervision.mayStart(server)) {
      const isEdited = !isNewPlace && (isChanged || !wasEnabled);
      const isDue = !judged.has(entry) && !entry.wasStarted && needsStart(entry);
      judged.add(entry);
      if (isEdited || isDue) entry.check();
    }
  }

  /** A server can leave the config between a click and its handler. */
  function running(name: string): SupervisedServer {
    return supervised.get(name) ?? refuse('server-stopped');
  }

  async function rehearse(server: Server, signal?: AbortSignal): Promise<Rehearsal> {
    const where = (!isDisposed && last?.where) || refuse('server-stopped');
    const entry = new SupervisedServer(server, where, {
      ...supervision,
      keepsResults: false,
      resident: false,
      onLog() {},
    });
    onTrial.add(entry);
    try {
      const result = await (signal ? unlessAborted(entry.check(), signal) : entry.check());
      const stderr = entry.log.read().flatMap(({ kind, text }) => (kind === 'stderr' ? text : []));
      return { result, catalogue: result.status === 'ready' ? entry.catalogue() : null, stderr };
    } finally {
      await entry.stop();
      onTrial.delete(entry);
    }
  }

  return {
    sync(servers, where, mayStart) {
      if (isDisposed) return;
      const isNewPlace = last?.where.folder !== where.folder || last.where.isProject !== where.isProject;
      const names = new Set(servers.map(({ name }) => name));
      last = { where, mayStart };
      for (const [name, entry] of supervised) if (!names.has(name)) remove(name, entry);
      for (const server of servers) reconcile(server, where, isNewPlace);
    },
    status(name) {
      const { state = 'stopped', result = null, outline } = supervised.get(name) ?? {};
      return {
        state,
        result,
        toolNames: outline?.toolNames ?? null,
        isOutdated: outline?.isOutdated ?? false,
        catalogueRevision: outline?.revision ?? '',
      };
    },
    currentTools(name) {
      const outline = supervised.get(name)?.outline;
      return outline && !outline.isOutdated ? outline.toolNames : null;
    },
    isReady: (name) => supervised.get(name)?.state === 'ready',
    pid: (name) => supervised.get(name)?.pid,
    catalogue: (name) => supervised.get(name)?.catalogue() ?? null,
    check: async (name) => running(name).check(),
    offers: async (name) => running(name).offers(),
    request: async (name, method, params, asked) => running(name).request(method, params, asked),
    rehearse,
    async trial(server) {
      const { result, catalogue } = await rehearse(server);
      return { result, tools: catalogue?.tools.map(({ name }) => name) ?? [] };
    },
    adopt: (name, { result, catalogue }) => supervised.get(name)?.adopt(result, catalogue ?? undefined),
    log: (name, after) => supervised.get(name)?.log.read(after) ?? [],
    payload: (name, line) => supervised.get(name)?.log.payload(line),
    secrets: (name) => supervised.get(name)?.log.secrets ?? [],
    async dispose() {
      isDisposed = true;
      for (const [name, entry] of supervised) remove(name, entry);
      await Promise.all([...leaving, ...[...onTrial].map((entry) => entry.stop())]);
    },
  };
}
