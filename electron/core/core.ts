import { setTimeout as sleep } from 'node:timers/promises';
import { afterStart } from './after-start.ts';
import type { Server } from './config/server.ts';
import { type History, openHistory } from './config/writing/history.ts';
import type { AppEvent } from './contract/client.ts';
import type { Snapshot } from './contract/snapshot.ts';
import type { Service } from './features/launcher/service.ts';
import { authorizer } from './features/sign-in/authorize.ts';
import type { Host } from './host.ts';
import { dataFolder } from './host.ts';
import { openPreferences, type PreferenceStore } from './runtime/preferences.ts';
import { createSnapshotTaker } from './runtime/snapshot.ts';
import type { Supervisor } from './runtime/supervision/supervisor.ts';
import { openWorkspace, type Workspace } from './runtime/workspace/workspace.ts';
import { type Lazy, lazy } from './system/lazy.ts';

/** Changes that come in a burst make one snapshot per frame. */
const FRAME_MS = 16;
/** The window gets this long to show an edit, before the servers that it switched take the processor. */
const DRAW_MS = 100;

/** The running parts of Patchbay, as handlers see them. */
export type Core = {
  readonly host: Host;
  readonly dataFolder: string;
  readonly preferences: PreferenceStore;
  readonly workspace: Workspace;
  readonly listeners: Set<(event: AppEvent) => void>;
  /** Made on first use, so that commands which start nothing do not load it. */
  supervisor(): Promise<Supervisor>;
  /** Asking for it makes this process serve the shared servers. */
  readonly sharing: Lazy<Promise<Service>>;
  history(): Promise<History>;
  snapshot(): Promise<Snapshot>;
  /** Sends listeners a snapshot now. */
  publish(): Promise<void>;
  emit(event: AppEvent): void;
  isDisposed(): boolean;
  dispose(): Promise<void>;
};

export function createCore(host: Host): Core {
  const folder = dataFolder(host.env);
  const preferences = openPreferences(folder);
  const listeners: Core['listeners'] = new Set();
  const workspace = openWorkspace(host, preferences, publishSoon);
  const takeSnapshot = createSnapshotTaker(workspace);
  const headStart = Promise.resolve(host.desktop?.headStart);
  let drawn: Promise<unknown> = headStart;
  let synced: readonly Server[] | undefined;
  let frame: NodeJS.Timeout | undefined;
  let disposed = false;

  const ownSupervisor = lazy(async () =>
    (await import('./runtime/supervision/supervisor.ts')).createSupervisor({
      dataFolder: folder,
      codexHome: () => workspace.config().view.codexHome,
      environment: () => headStart.then(workspace.environment),
      mayWork: () => drawn,
      authorize: authorizer(core),
      resident: host.desktop !== undefined,
      onChange(server) {
        publishSoon();
        if (host.desktop) void afterStart(core, server);
      },
      onLog: (server) => emit({ type: 'log', server }),
    }),
  );

  const sharing = lazy(async () =>
    (await import('./features/launcher/service.ts')).startService({
      dataFolder: folder,
      home: () => workspace.config().view,
      environment: workspace.environment,
      mayWarm: ({ name }) => !preferences.get().neverAutoStart?.includes(name),
      onClients: (count) => host.desktop?.onSharedClients?.(count),
      onOffer: (server, result) =>
        void import('./features/changes/shared-copy.ts')
          .then(({ noticeOffer }) => noticeOffer(core, server, result))
          // The clients are served all the same, and the next check reviews the server.
          .catch(() => {}),
    }),
  );

  function mayStart({ name }: Server): boolean {
    const { checkedOnce = false, view, neverAutoStart } = preferences.get();
    return host.desktop !== undefined && checkedOnce && !view?.held && !neverAutoStart?.includes(name);
  }

  async function supervisor(): Promise<Supervisor> {
    const own = await ownSupervisor();
    const { servers, view } = workspace.config();
    if (servers !== synced && !disposed) {
      synced = servers;
      if (host.desktop) drawn = Promise.all([headStart, sleep(DRAW_MS)]);
      const isSharing = host.desktop && process.platform !== 'win32' && servers.some(({ shared }) => shared);
      if (isSharing) void headStart.then(() => (disposed ? undefined : sharing()));
      own.sync(servers, { folder: workspace.folder(), isProject: view.project !== undefined }, mayStart);
    }
    return own;
  }

  async function snapshot(): Promise<Snapshot> {
    return takeSnapshot(await supervisor(), preferences.get());
  }

  function emit(event: AppEvent): void {
    for (const listener of listeners) listener(event);
  }

  function isHeard(): boolean {
    return !disposed && (host.desktop !== undefined || listeners.size > 0);
  }

  async function publish(): Promise<void> {
    clearTimeout(frame);
    frame = undefined;
    if (isHeard()) emit({ type: 'snapshot', snapshot: await snapshot() });
  }

  function publishSoon(): void {
    if (isHeard()) frame ??= setTimeout(publish, FRAME_MS).unref();
  }

  if (host.desktop) void headStart.then(workspace.judge);
  const core: Core = {
    host,
    dataFolder: folder,
    preferences,
    workspace,
    listeners,
    supervisor,
    sharing,
    history: async () => openHistory(folder, workspace.config().view.codexHome),
    snapshot,
    publish,
    emit,
    isDisposed: () => disposed,
    async dispose() {
      disposed = true;
      workspace.close();
      await Promise.all([(await ownSupervisor.made())?.dispose(), (await sharing.made())?.close()]);
    },
  };
  return core;
}
