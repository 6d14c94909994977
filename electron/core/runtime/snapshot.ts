import { isDesktopEntry } from '../config/desktop-entries.ts';
import { hasTransport } from '../config/entries.ts';
import type { Stack } from '../config/layers.ts';
import { type Layer, userFile } from '../config/layers.ts';
import { idOf, isContainerEngine, isToolEnabled, keyOf, type Server } from '../config/server.ts';
import { readShape } from '../config/shapes.ts';
import { targetOf } from '../config/target.ts';
import { isTable } from '../config/toml/values.ts';
import { unpinnedOf } from '../config/unpinned.ts';
import { serverShape } from '../contract/keys.ts';
import type { CheckResult } from '../contract/server-status.ts';
import type { ServerSummary, Snapshot, Verdict } from '../contract/snapshot.ts';
import { maskSettings } from '../system/masking.ts';
import type { Memory } from './memory/memory.ts';
import type { PreferenceStore } from './preferences.ts';
import type { Supervisor } from './supervision/supervisor.ts';
import type { JudgedConfig } from './workspace/judged-config.ts';
import type { Workspace } from './workspace/workspace.ts';

const INCONCLUSIVE = ['in-codex-sandbox', 'certificate-unchecked'] as const;

function ignoredServers({ ignored }: Stack): Snapshot['ignored'] {
  return ignored.flatMap(({ file, table: { mcp_servers: entries } }) =>
    Object.entries(isTable(entries) ? entries : {}).map(([name, entry]) => ({
      name,
      file,
      target: hasTransport(entry) ? targetOf(maskSettings(readShape(entry, serverShape, [], []) ?? {})) : null,
    })),
  );
}

function stopsCodex(result: CheckResult | null): boolean {
  // Codex only needs a required server to start; one that crashes afterwards does not stop it.
  if (result?.problems[0]?.code === 'crash-loop') return false;
  return result?.status === 'failed' || result?.status === 'needs-auth';
}

/** A server that only Codex can reach is taken on trust, but one that Patchbay has tried in vain to judge is not. */
function isJudged({ result }: ServerSummary): boolean {
  return result !== null && !INCONCLUSIVE.some((code) => result.problems[0]?.code === code);
}

function verdictOf(
  servers: readonly ServerSummary[],
  config: JudgedConfig['standing'],
): Pick<Verdict, 'kind' | 'blockedBy'> {
  if (config === 'unloadable') return { kind: 'will-not-start', blockedBy: [] };
  if (config === 'unread') return { kind: 'not-checked', blockedBy: [] };
  const required = servers.filter((server) => server.enabled && server.required);
  const settled = required.filter(({ state }) => state !== 'starting');
  const blockedBy = settled.filter(({ result }) => stopsCodex(result)).map(({ name }) => name);
  if (blockedBy.length > 0) return { kind: 'will-not-start', blockedBy };
  if (config === 'unjudged' || settled.length < required.length) return { kind: 'checking', blockedBy };
  return { kind: required.every(isJudged) ? 'will-start' : 'not-checked', blockedBy };
}

type Derived = Pick<ServerSummary, 'target' | 'unpinned'> & {
  readonly spelled: string;
  readonly words: string;
  readonly revision: number;
};

type Options = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly memory: Memory;
  readonly supervisor: Pick<Supervisor, 'status'>;
};

export function createSnapshotTaker({ workspace, preferences, memory, supervisor }: Options): () => Snapshot {
  const byName = new Map<string, Derived>();
  const byServer = new WeakMap<Server, Derived>();
  let revisions = 0;
  let configRevision = 0;
  let lastLayers: readonly Layer[] | undefined;

  /** Masking is the slow part, and a switch or a limit leaves the target as it was. */
  function revise(server: Server, spelled: string, last?: Derived): Derived {
    const { url, command, args } = server.settings;
    const words = JSON.stringify([url, command, args]);
    const target = last?.words === words ? last.target : targetOf(maskSettings({ url, command, args }));
    return { spelled, words, target, revision: ++revisions, unpinned: unpinnedOf(server)?.name ?? null };
  }

  /** Every reload makes new servers; only those that differ get a new revision. */
  function derive(server: Server): Derived {
    const known = byServer.get(server);
    if (known) return known;
    const spelled = JSON.stringify(server);
    const last = byName.get(server.name);
    const derived = last?.spelled === spelled ? last : revise(server, spelled, last);
    byName.set(server.name, derived);
    byServer.set(server, derived);
    return derived;
  }

  function summarise(server: Server): ServerSummary {
    const { name, enabled, layer, settings } = server;
    const { state, result, toolNames, isOutdated, catalogueRevision } = supervisor.status(name);
    const { revision, target, unpinned } = derive(server);
    return {
      name,
      id: keyOf(idOf(server)),
      enabled,
      required: settings.required ?? false,
      transport: settings.url === undefined ? 'stdio' : 'streamable_http',
      target,
      layer,
      plugin: server.plugin ?? null,
      ofDesktopApp: isDesktopEntry(server),
      blockedBy: server.blockedBy ?? null,
      state,
      result,
      tools: toolNames && {
        total: toolNames.length,
        outdated: isOutdated,
        on: toolNames.filter((tool) => isToolEnabled(settings, tool)).length,
      },
      shared: 'shared' in server && server.shared === true,
      instant: 'instant' in server && server.instant === true,
      sandboxed: server.wrappers?.sandbox !== undefined,
      inContainer: isContainerEngine(settings.command),
      autoStart: !memory(idOf(server)).preferences().manualStart,
      unpinned,
      revision: `${revision}:${catalogueRevision}:${isOutdated}`,
    };
  }

  return () => {
    const config = workspace.config();
    const { view, layers, problems, warnings, servers, trust } = config;
    const { codex, codexVersion = null, daemon, environment } = workspace.known();
    const file = userFile(view.codexHome);
    if (layers !== lastLayers) configRevision++;
    lastLayers = layers;
    const exists = layers.some((layer) => layer.file === file && (layer.bytes || layer.problem));
    const chosen = preferences.get().view;
    const summaries = servers.map(summarise);
    const verdict = verdictOf(summaries, config.standing);
    return {
      config: { file, exists, problems, warnings, revision: configRevision },
      view: {
        project: view.project !== undefined && trust ? { folder: view.project, trust: trust.level } : null,
        profile: view.profile ?? null,
        // The project that it was chosen for may have been deleted since.
        scope: chosen?.project === view.project ? chosen?.scope : undefined,
        held: chosen?.held ?? false,
      },
      ignored: ignoredServers(config),
      servers: summaries,
      verdict: {
        ...verdict,
        confirmed: config.isAnswered,
        codexVersion,
        folder: workspace.where().folder,
        environment,
      },
      firstRun: !preferences.get().checkedOnce,
      codex,
      daemon,
    };
  };
}
