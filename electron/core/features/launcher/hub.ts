import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { userFile, type View } from '../../config/layers.ts';
import { loadConfig } from '../../config/load.ts';
import type { Server } from '../../config/server.ts';
import { codexVariables } from '../../config/variables.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import { createStartQueue } from '../../runtime/supervision/start-queue.ts';
import type { Environment } from '../../system/environment.ts';
import { watchFiles } from '../../system/watch.ts';
import type { Copy } from './copy.ts';
import { openDoor } from './door.ts';
import { Lists } from './lists.ts';
import { Pool, type PoolTimings } from './pool.ts';
import { addRecent, readRecent, recentOf, relaunchOf } from './recent.ts';
import { requiredTeller } from './required.ts';
import { openSession } from './session.ts';
import { announceNews, writeStatus } from './status.ts';

type Timings = PoolTimings & {
  /** How long a process in the background stays without a client or a copy. */
  readonly lingerMs: number;
};

export type HubOptions = {
  readonly dataFolder: string;
  readonly memory: Memory;
  readonly timings?: Partial<Timings>;
  home(): Pick<View, 'codexHome' | 'systemFolder' | 'olderCodex'>;
  environment(): Promise<Environment>;
  /** Whether it may be started before a Codex asks for it. */
  mayWarm(server: Server): boolean;
};

export type Hub = {
  clients(): number;
  /** Resolves when nothing has needed it for a while, or it has been asked to give way. */
  unneeded(): Promise<void>;
  /** Resolves when no process is left. Its clients go to the next hub. */
  close(): Promise<void>;
};

const TIMINGS: Timings = {
  closeMs: 300,
  terminateMs: 2000,
  idleMs: 2 * 60 * 60_000,
  restartMs: [0, 500, 2000, 8000],
  stableMs: 60_000,
  probeMs: 5000,
  listAgeMs: 24 * 60 * 60_000,
  refreshMs: 5000,
  unusedMs: 10_000,
  lingerMs: 30 * 60_000,
};
const SAVE_MS = 250;
const WARM_TURN_MS = 10_000;
const LOOK_MS = 1000;

/** Serves the instant and shared servers of one Codex home. Null if another Patchbay does. */
export async function openHub(options: HubOptions): Promise<Hub | null> {
  const { dataFolder, memory, home, environment, mayWarm } = options;
  const timings = { ...TIMINGS, ...options.timings };
  let servers: readonly Server[] = [];
  const changed = new Set<Copy>();
  let saving: NodeJS.Timeout | undefined;
  let hasNews = false;
  let changedAt = Date.now();
  let isAskedToLeave = false;
  let isClosed = false;

  /** A config that is broken for the moment leaves things as they were. */
  function readServers(): readonly Server[] {
    const { codexHome, systemFolder, olderCodex } = home();
    const config = loadConfig({ codexHome, systemFolder, olderCodex });
    watcher.follow([userFile(codexHome)]);
    if (config.problems.length === 0)
      servers = config.servers.filter((server) => server.wrappers?.launcher && !server.blockedBy);
    return servers;
  }

  function save(): void {
    clearTimeout(saving);
    saving = undefined;
    try {
      if (!door?.isInPlace()) return;
      const copies = pool.copies.map((copy) => copy.record());
      writeStatus(dataFolder, { codexHome: home().codexHome, copies, attached: pool.attached });
      const warmable = [...changed].filter(({ server, opening }) => server.shared && opening.length > 0);
      if (warmable.length > 0) addRecent(dataFolder, warmable.map(recentOf));
      if (hasNews) announceNews(dataFolder);
      hasNews = false;
    } catch {
      // If the disk is full, the status is lost, but the servers must keep running.
    } finally {
      changed.clear();
    }
  }

  function saveSoon(): void {
    changedAt = Date.now();
    if (!isClosed) saving ??= setTimeout(save, SAVE_MS);
  }

  const pool = new Pool({
    timings,
    lists: new Lists(memory, () => {
      hasNews = true;
      saveSoon();
    }),
    readServers,
    isRequired: requiredTeller(home),
    onChange(copy) {
      if (copy) changed.add(copy);
      saveSoon();
    },
  });

  async function warm(): Promise<void> {
    const codex = await codexVariables((await environment()).variables, home().codexHome);
    const queue = createStartQueue({ parallelStarts: availableParallelism(), turnMs: WARM_TURN_MS });
    const { signal } = new AbortController();
    for (const recent of readRecent(dataFolder)) {
      const launches = servers.flatMap(
        (server) => (server.shared && server.enabled && mayWarm(server) && relaunchOf(recent, server, codex)) || [],
      );
      for (const launch of launches) void queue(() => pool.warm(launch, recent), signal);
    }
  }

  function isNeeded(): boolean {
    if (isAskedToLeave) return false;
    if (pool.attached.length > 0) return true;
    return Boolean(door?.isInPlace()) && (pool.copies.length > 0 || Date.now() - changedAt < timings.lingerMs);
  }

  const watcher = watchFiles(() => pool.refresh());
  const door = await openDoor(dataFolder, {
    async onKnock(knock) {
      const session = await openSession(knock, (request) => pool.admit(request));
      if (session) pool.attach(session.admitted, session);
    },
    onOrder(order, server) {
      if (order === 'leave') isAskedToLeave = true;
      else for (const copy of pool.copies) if (copy.server.name === server) void copy[order]();
    },
  });
  if (!door) return null;
  pool.refresh();
  save();
  // A copy that cannot be warmed starts with its first client.
  warm().catch(() => {});

  return {
    clients: () => pool.attached.length,
    async unneeded() {
      while (isNeeded()) await sleep(LOOK_MS, undefined, { ref: false });
    },
    async close() {
      isClosed = true;
      door.shut();
      await pool.close();
      watcher.close();
      save();
      door.release();
    },
  };
}
