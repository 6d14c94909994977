import { availableParallelism } from 'node:os';
import { askDaemon, reloadDaemon } from '../../codex/daemon.ts';
import { userFile, type View } from '../../config/layers.ts';
import { loadConfig } from '../../config/load.ts';
import type { Server } from '../../config/server.ts';
import { idOf } from '../../config/server.ts';
import { codexVariables } from '../../config/variables.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import { createStartQueue } from '../../runtime/supervision/start-queue.ts';
import type { Environment } from '../../system/environment.ts';
import { watchFiles } from '../../system/watch.ts';
import type { Copy, CopyTimings } from './copy.ts';
import { openDoor } from './door.ts';
import { Pool } from './pool.ts';
import { addRecent, readRecent, recentOf, relaunchOf } from './recent.ts';
import { openSession } from './session.ts';
import { writeStatus } from './status.ts';
import { addCalls, type Call, callOf } from './usage.ts';

export type HubOptions = {
  readonly dataFolder: string;
  readonly memory: Memory;
  readonly timings?: Partial<CopyTimings>;
  home(): Pick<View, 'codexHome' | 'systemFolder' | 'olderCodex'>;
  environment(): Promise<Environment>;
  /** Whether it may be started before a Codex asks for it. */
  mayWarm(server: Server): boolean;
  /** Tells how many launches would lose their server if the hub ended now. */
  onClients(count: number): void;
  /** Called when a copy's handshake result, or a page of its tool list, differs from the last one. */
  onOffer?(server: string, result: unknown): void;
};

export type Hub = {
  /** Resolves when no process is left. */
  close(): Promise<void>;
};

const TIMINGS: CopyTimings = {
  closeMs: 300,
  terminateMs: 2000,
  idleMs: 2 * 60 * 60_000,
  restartMs: [0, 500, 2000, 8000],
  stableMs: 60_000,
  probeMs: 5000,
};
const SAVE_MS = 250;
const WARM_TURN_MS = 10_000;
const DAEMON_WAIT_MS = 2000;

/** Threads that lost a server launch it again only after a reload. Without a daemon there is nobody to tell. */
async function reloadCodex(codexHome: string): Promise<void> {
  await askDaemon({ codexHome }, reloadDaemon, DAEMON_WAIT_MS).catch(() => {});
}

/** Serves the shared servers of one Codex home. Null if another Patchbay does. */
export async function openHub(options: HubOptions): Promise<Hub | null> {
  const { dataFolder, home, timings, environment, mayWarm, onClients } = options;
  let shared: readonly Server[] = [];
  const changed = new Set<Copy>();
  const unsaved = new Map<string, Call[]>();
  let saving: NodeJS.Timeout | undefined;

  /** A config that is broken for the moment leaves things as they were. */
  function readShared(): readonly Server[] {
    const { codexHome, systemFolder, olderCodex } = home();
    const { servers, problems } = loadConfig({ codexHome, systemFolder, olderCodex });
    watcher.follow([userFile(codexHome)]);
    if (problems.length === 0) shared = servers.filter((server) => server.shared && !server.blockedBy);
    return shared;
  }

  function save(): void {
    clearTimeout(saving);
    saving = undefined;
    try {
      writeStatus(
        dataFolder,
        pool.copies.map((copy) => copy.record()),
      );
      for (const server of shared) {
        const calls = unsaved.get(server.name);
        if (calls) addCalls(options.memory(idOf(server)), calls);
      }
      if (changed.size > 0)
        addRecent(dataFolder, [...changed].filter(({ opening }) => opening.length > 0).map(recentOf));
      changed.clear();
    } catch {
      // If the disk is full, the status and the counts are lost, but the servers must keep running.
    }
    unsaved.clear();
  }

  function clients(): number {
    return pool.copies.reduce((sum, copy) => sum + copy.clients.size, 0);
  }

  function callsTo(server: string): Call[] {
    const calls = unsaved.get(server) ?? [];
    unsaved.set(server, calls);
    return calls;
  }

  function saveSoon(): void {
    saving ??= setTimeout(save, SAVE_MS);
  }

  const pool = new Pool({
    dataFolder,
    timings: { ...TIMINGS, ...timings },
    readShared,
    onOffer: options.onOffer,
    onChange(copy) {
      if (copy.clients.size > 0) callsTo(copy.server.name);
      changed.add(copy);
      onClients(clients());
      saveSoon();
    },
    onCall(server, ...call) {
      callsTo(server).push(callOf(...call));
      saveSoon();
    },
  });

  async function warm(): Promise<void> {
    const codex = await codexVariables((await environment()).variables, home().codexHome);
    const queue = createStartQueue({ parallelStarts: availableParallelism(), turnMs: WARM_TURN_MS });
    const { signal } = new AbortController();
    for (const recent of readRecent(dataFolder)) {
      const launches = shared.flatMap(
        (server) => (server.enabled && mayWarm(server) && relaunchOf(recent, server, codex)) || [],
      );
      for (const launch of launches) void queue(() => pool.warm(launch, recent), signal);
    }
  }

  const watcher = watchFiles(() => pool.refresh());
  const door = await openDoor(dataFolder, {
    async onKnock(knock) {
      const session = await openSession(knock, (request) => pool.admit(request));
      if (session) pool.attach(session.admitted, session);
    },
    onRestart(server) {
      for (const copy of pool.copies) if (copy.server.name === server) copy.restart();
    },
  });
  if (!door) return null;
  pool.refresh();
  save();
  // A copy that cannot be warmed starts with its first client.
  warm().catch(() => {});
  const reloaded = reloadCodex(home().codexHome);

  return {
    async close() {
      const hadClients = clients() > 0;
      door.shut();
      await Promise.all([pool.close(), reloaded]);
      watcher.close();
      save();
      door.release();
      if (hadClients) await reloadCodex(home().codexHome);
    },
  };
}
