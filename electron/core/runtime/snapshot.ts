import { ignoredServers } from '../config/ignored.ts';
import { type Layer, userFile } from '../config/layers.ts';
import { isToolEnabled, type Server } from '../config/server.ts';
import { targetOf } from '../config/target.ts';
import { unpinnedOf } from '../config/unpinned.ts';
import type { ServerSummary, Snapshot } from '../contract/snapshot.ts';
import { maskSettings } from '../system/masking.ts';
import type { Preferences } from './preferences.ts';
import type { Supervisor } from './supervision/supervisor.ts';
import { verdictOf } from './verdict.ts';
import type { Workspace } from './workspace/workspace.ts';

type Derived = Pick<ServerSummary, 'target' | 'unpinned'> & { readonly spelled: string; readonly revision: number };

export type SnapshotTaker = (supervisor: Supervisor, preferences: Preferences) => Snapshot;

export function createSnapshotTaker(workspace: Workspace): SnapshotTaker {
  const byName = new Map<string, Derived>();
  const byServer = new WeakMap<Server, Derived>();
  let revisions = 0;
  let configRevision = 0;
  let lastLayers: readonly Layer[] | undefined;

  /** Every reload makes new servers; only those that differ get a new revision. */
  function derive(server: Server): Derived {
    const known = byServer.get(server);
    if (known) return known;
    const spelled = JSON.stringify(server);
    const last = byName.get(server.name);
    const derived =
      last?.spelled === spelled
        ? last
        : {
            spelled,
            revision: ++revisions,
            target: targetOf(maskSettings(server.settings)),
            unpinned: unpinnedOf(server)?.name ?? null,
          };
    byName.set(server.name, derived);
    byServer.set(server, derived);
    return derived;
  }

  function summarise(server: Server, supervisor: Supervisor, { neverAutoStart }: Preferences): ServerSummary {
    const { name, enabled, layer, settings } = server;
    const { state, result, toolNames, catalogueRevision } = supervisor.status(name);
    const { revision, target, unpinned } = derive(server);
    return {
      name,
      id: JSON.stringify([layer.file, name]),
      enabled,
      required: settings.required ?? false,
      transport: settings.url === undefined ? 'stdio' : 'streamable_http',
      target,
      layer,
      plugin: server.plugin ?? null,
      blockedBy: server.blockedBy ?? null,
      state,
      result,
      tools: toolNames && {
        total: toolNames.length,
        outdated: false,
        on: toolNames.filter((tool) => isToolEnabled(settings, tool)).length,
      },
      shared: 'shared' in server && server.shared === true,
      autoStart: !neverAutoStart?.includes(name),
      unpinned,
      revision: `${revision}:${catalogueRevision}`,
    };
  }

  return (supervisor, preferences) => {
    const config = workspace.config();
    const { view, layers, problems, warnings, servers, trust } = config;
    const { codex, daemon, environment } = workspace.known();
    const file = userFile(view.codexHome);
    if (layers !== lastLayers) configRevision++;
    lastLayers = layers;
    const exists = layers.some((layer) => layer.file === file && (layer.bytes || layer.problem));
    const summaries = servers.map((server) => summarise(server, supervisor, preferences));
    const verdict = verdictOf(summaries, config.standing);
    return {
      config: { file, exists, problems, warnings, revision: configRevision },
      view: {
        project: view.project !== undefined && trust ? { folder: view.project, trust: trust.level } : null,
        profile: view.profile ?? null,
        held: preferences.view?.held ?? false,
      },
      ignored: ignoredServers(config),
      servers: summaries,
      verdict: { ...verdict, folder: workspace.folder(), environment },
      firstRun: !preferences.checkedOnce,
      codex,
      daemon,
    };
  };
}
