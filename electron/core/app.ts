import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { View } from './config/layers.ts';
import type { Server } from './config/server.ts';
import { hasLauncher } from './config/wrappers/nesting.ts';
import { type History, openHistory } from './config/writing/history.ts';
import type { Client } from './contract/client.ts';
import type { CommandName, Feature, FeatureName, Handler } from './contract/commands/index.ts';
import { type Problem, ProblemError, problemOf, traceOf } from './contract/problem.ts';
import type { Snapshot } from './contract/snapshot.ts';
import { dataFolder as dataFolderOf, type Host, ownProgram } from './host.ts';
import { NO_AUTO_START, openAutoStart } from './runtime/auto-start.ts';
import type { Edit } from './runtime/editing/editor.ts';
import { createEvents } from './runtime/events.ts';
import { openMemory } from './runtime/memory/memory.ts';
import { openPreferences } from './runtime/preferences.ts';
import type { Confinement } from './runtime/supervision/check.ts';
import { createFollowUp, type FollowUp } from './runtime/supervision/follow-up.ts';
import { openInstallation } from './runtime/workspace/installation.ts';
import { openWorkspace } from './runtime/workspace/workspace.ts';
import { defaultCodexHome, defaultSystemFolder, homeFolder } from './system/folders.ts';
import { incidentsIn } from './system/incidents.ts';
import { type Lazy, lazy } from './system/lazy.ts';
import { watchFiles } from './system/watch.ts';

export type App = Client & {
  /** What has gone wrong with Patchbay's own files. */
  incidents(): Problem[];
  dispose(): Promise<void>;
};

/** The window gets this long to show an edit, before the servers that it switched take the processor. */
const DRAW_MS = 100;

/** A part that is loaded and made when first needed, so that a command pays only for what it uses. */
function part<Module, Made>(load: () => Promise<Module>, make: (module: Module) => Made): Lazy<Promise<Awaited<Made>>> {
  return lazy(async (): Promise<Awaited<Made>> => await make(await load()));
}

/** Wires the parts together. Only this file knows whether they serve the desktop app or one command. */
export function createApp(host: Host): App {
  const { env, desktop } = host;
  const stays = desktop !== undefined;
  const [dataFolder, home] = [dataFolderOf(env), homeFolder(env)];
  const watch = desktop && watchFiles;
  const headStart = Promise.resolve(desktop?.headStart);
  let drawn: Promise<unknown> = headStart;
  let isDisposed = false;

  const preferences = openPreferences(dataFolder);
  const memory = openMemory(dataFolder, preferences, logFault);
  const autoStart = stays ? openAutoStart(preferences, memory) : NO_AUTO_START;
  const events = createEvents(snapshot);
  const workspace = openWorkspace({
    dataFolder,
    home,
    preferences,
    view,
    watch,
    installation: openInstallation({
      env,
      dataFolder,
      preferences,
      source: stays ? 'login-shell' : 'process',
      onShellCodexHome: () => workspace.reload(),
    }),
    // Should a file defeat the search for its causes, the general problem still stands.
    explain: (config, rejection) =>
      import('./features/doctor/review.ts')
        .then(({ causesOf }) => causesOf(config, rejection))
        .catch((error) => logFault(error).then(() => [])),
    onSound: (config) =>
      import('./config/writing/last-good.ts')
        .then(({ keepLastGood }) => keepLastGood(dataFolder, config))
        .catch(logFault),
  });
  workspace.onChange(events.publishSoon);

  const supervisor = part(
    () => import('./runtime/supervision/supervisor.ts'),
    ({ createSupervisor }) => {
      const made = createSupervisor({
        memory,
        resident: stays,
        codexHome: () => workspace.config().view.codexHome,
        environment: () => headStart.then(workspace.environment),
        codexVersion: () => headStart.then(workspace.codexVersion),
        mayWork: () => drawn,
        authorize: async (server, hide) =>
          (await import('./features/sign-in/bearer.ts')).openBearer({ workspace, dataFolder }, server, hide),
        sandbox: (): Promise<Confinement> => sandbox(),
        diagnoser: () => import('./features/diagnosis/diagnose.ts'),
        onChange(server) {
          events.publishSoon();
          if (stays) void afterStart(server);
        },
        onLog: (server) => events.emit({ type: 'log', server }),
      });
      workspace.followServers((servers) => {
        if (stays) prepareFor(servers);
        made.sync(servers, workspace.where(), autoStart.allows);
      });
      return made;
    },
  );

  const snapshots = part(
    () => Promise.all([import('./runtime/snapshot.ts'), supervisor()]),
    ([module, supervisor]) => module.createSnapshotTaker({ workspace, preferences, memory, supervisor }),
  );

  const editor = part(
    () => import('./runtime/editing/editor.ts'),
    ({ createEditor }) =>
      createEditor({
        workspace,
        preferences,
        memory,
        events,
        env,
        home,
        dataFolder,
        history,
        verification: stays ? 'in-background' : host.verify ? 'before-reply' : 'never',
        rereadsPlugins: stays,
        loadWithoutSecrets: async () => (await import('./features/secrets/without-secrets.ts')).withoutSecrets,
        loadKeeping: async () => (await import('./features/secrets/keys/new-keys.ts')).keepingInKeychain(workspace),
        onKeptInKeychain: async (values): Promise<void> => (await secrets()).purge(values),
        prepareSandbox: async (server): Promise<Server> => (await sandbox()).prepare(server),
        onRenamed: async (from, to): Promise<void> => (await sets()).followRename(from, to),
      }),
  );
  const edit: Edit = async (input, planner) => (await editor()).edit(input, planner);
  const editAsIs: Edit = async (input, planner) => (await editor()).editAsIs(input, planner);

  /** A feature's options name those of these that it uses. */
  const runtime = {
    env,
    home,
    dataFolder,
    preferences,
    memory,
    autoStart,
    events,
    workspace,
    supervisor,
    history,
    edit,
    editAsIs,
  };

  const changes = part(
    () => import('./features/changes/changes.ts'),
    (module) => module.createChanges(runtime),
  );
  const activity = part(
    () => import('./features/activity/activity.ts'),
    (module) => module.createActivity({ ...runtime, onFault: logFault }),
  );
  const tools = part(
    () => import('./features/tools/tools.ts'),
    (module) => module.createTools({ ...runtime, activity }),
  );
  const sets = part(
    () => import('./features/sets/sets.ts'),
    (module) => module.createSets({ ...runtime, watch }),
  );
  const sandbox = part(
    () => import('./features/sandbox/sandbox.ts'),
    (module) => module.createSandbox(runtime),
  );
  const secrets = part(
    () => import('./features/secrets/secrets.ts'),
    (module) => module.createSecrets(runtime),
  );
  const support = part(
    () => import('./features/support/support.ts'),
    (module) => module.createSupport(runtime),
  );
  const signIn = part(
    () => import('./features/sign-in/sign-in.ts'),
    (module) => module.createSignIn({ ...runtime, keepsConnections: stays }),
  );
  const diagnosis = part(
    () => import('./features/diagnosis/diagnosis.ts'),
    (module) => module.createDiagnosis({ ...runtime, dockPath: stays && !env.TERM ? env.PATH : undefined }),
  );
  const projects = part(
    () => import('./features/projects/projects.ts'),
    (module) => module.createProjects({ ...runtime, chooseFolder: desktop?.chooseFolder }),
  );
  const launcher = part(
    () => import('./features/launcher/launcher.ts'),
    (module) =>
      module.createLauncher({
        ...runtime,
        program: ownProgram(),
        loginItem: desktop?.loginItem,
        onOffer: (server, result) => void checkIfChanged(server, result).catch(logFault),
      }),
  );

  const { afterStart, checkIfChanged }: FollowUp = createFollowUp({
    memory,
    supervisor,
    changes,
    tools,
    hearsOfStarts: stays,
    servers: () => (isDisposed ? [] : workspace.config().servers),
    onFault: logFault,
  });

  const features: { readonly [F in FeatureName]: Lazy<Promise<Feature<F>>> } = {
    activity,
    changes,
    diagnosis,
    launcher,
    projects,
    sandbox,
    secrets,
    sets,
    'sign-in': signIn,
    support,
    tools,
    context: lazy(async () => (await import('./features/context/context.ts')).createContext(runtime)),
    daemon: lazy(async () => (await import('./features/daemon/daemon.ts')).createDaemon(runtime)),
    definitions: lazy(async () =>
      (await import('./features/definitions/definitions.ts')).createDefinitions({ ...runtime, signIn }),
    ),
    doctor: lazy(async () =>
      (await import('./features/doctor/doctor.ts')).createDoctor({ ...runtime, secrets, diagnosis, projects }),
    ),
    history: lazy(async () =>
      (await import('./features/history/history.ts')).createHistory({ ...runtime, signIn, sets, secrets }),
    ),
    import: lazy(async () => (await import('./features/import/import.ts')).createImport(runtime)),
    overview: lazy(async () => (await import('./features/overview/overview.ts')).createOverview(runtime)),
    preferences: lazy(async () =>
      (await import('./features/preferences/preferences.ts')).createPreferences({
        ...runtime,
        systemLanguages: desktop?.languages,
      }),
    ),
    safety: lazy(async () => (await import('./features/safety/safety.ts')).createSafety(runtime)),
    servers: lazy(async () =>
      (await import('./features/servers/servers.ts')).createServers({
        ...runtime,
        snapshot,
        diagnosis,
        afterCheck: stays ? undefined : afterStart,
      }),
    ),
    settings: lazy(async () =>
      (await import('./features/settings/settings.ts')).createSettings({ ...runtime, openFile: desktop?.openFile }),
    ),
    'test-calls': lazy(async () =>
      (await import('./features/test-calls/test-calls.ts')).createTestCalls({
        ...runtime,
        sandbox,
        remembersArguments: stays,
      }),
    ),
    updates: lazy(async () => (await import('./features/updates/updates.ts')).createUpdates(runtime)),
  };

  function view(): View {
    const { codexHome, shellCodexHome, view: chosen } = preferences.get();
    const { project, profile } = stays ? (chosen ?? {}) : host;
    return {
      codexHome: resolve(env.CODEX_HOME || codexHome || (stays && shellCodexHome) || defaultCodexHome(env)),
      systemFolder: host.systemFolder ?? defaultSystemFolder(env),
      project: project !== undefined && existsSync(project) ? project : undefined,
      profile,
    };
  }

  function history(): History {
    return openHistory(dataFolder, workspace.config().view.codexHome);
  }

  async function snapshot(): Promise<Snapshot> {
    return (await snapshots())();
  }

  async function logFault(error: unknown): Promise<void> {
    if (!(error instanceof ProblemError))
      await (await support()).handlers['support.logFault']({ detail: traceOf(error) });
  }

  function prepareFor(servers: readonly Server[]): void {
    drawn = Promise.all([headStart, sleep(DRAW_MS)]);
    if (process.platform === 'win32' || !servers.some(({ name }) => hasLauncher(workspace.config(), name))) return;
    void headStart
      .then(launcher)
      .then(async ({ attend }) => isDisposed || attend())
      .catch(logFault);
  }

  async function handlerOf<N extends CommandName>(name: N): Promise<Handler<N>> {
    const handlers =
      name === 'snapshot' ? { snapshot } : (await features[name.split('.')[0] as FeatureName]()).handlers;
    return (handlers as Record<N, Handler<N>>)[name];
  }

  if (stays) {
    void headStart.then(() => (isDisposed ? undefined : supervisor()));
    void headStart.then(workspace.judge);
  }

  return {
    async call(name, input) {
      try {
        return { ok: true, value: await (await handlerOf(name))(input) };
      } catch (error) {
        await logFault(error);
        return { ok: false, problem: problemOf(error) };
      }
    },
    subscribe: events.subscribe,
    incidents: () => incidentsIn(dataFolder),
    async dispose() {
      isDisposed = true;
      events.close();
      workspace.close();
      await Promise.all(
        [editor, supervisor, ...Object.values(features)].map(async ({ made }) => (await made())?.dispose?.()),
      );
    },
  };
}
