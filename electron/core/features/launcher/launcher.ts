import { knownStacks } from '../../config/known-views.ts';
import { serverNamed } from '../../config/lookup.ts';
import { withReach } from '../../config/plans/reach.ts';
import { planToolSwitches } from '../../config/plans/switches.ts';
import { idOf } from '../../config/server.ts';
import { readSource } from '../../config/source.ts';
import { launcherFile } from '../../config/wrappers/launcher.ts';
import { wrappersIn } from '../../config/wrappers/rewrap.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { phrase } from '../../contract/messages/index.ts';
import { type Problem, ProblemError, problem, refuse, warning } from '../../contract/problem.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import { requireTools } from '../../runtime/memory/results.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { lazy } from '../../system/lazy.ts';
import { type Places, planSharing, planUnsharing } from './plans.ts';
import { sharingReports, unusedTools } from './report.ts';
import { askForRestart, isServed, readStatus } from './status.ts';

type Options = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly memory: Memory;
  readonly dataFolder: string;
  readonly home: string;
  readonly edit: Edit;
  /** This process serves the shared servers as soon as there are any. */
  readonly servesUnasked: boolean;
  readonly loginItem?: { isOn(): boolean; turn(on: boolean): void };
  onClients?(count: number): void;
  onOffer(server: string, result: unknown): void;
};

export type Launcher = Feature<'launcher'> & { serve(): Promise<unknown> };

export function createLauncher(options: Options): Launcher {
  const { workspace, preferences, memory, dataFolder, home, edit, loginItem } = options;
  const places: Places = { launcher: launcherFile(dataFolder), home };
  const service = lazy(async () =>
    (await import('./service.ts')).startService({
      dataFolder,
      memory,
      home: () => workspace.config().view,
      environment: workspace.environment,
      mayWarm: (server) => !memory(idOf(server)).preferences().manualStart,
      onClients: (count) => options.onClients?.(count),
      onOffer: options.onOffer,
    }),
  );

  /** Why this process could not become the hub, if it has tried. */
  async function failureOf(): Promise<Problem | null> {
    try {
      await (await service.made())?.started;
      return null;
    } catch (error) {
      return error instanceof ProblemError
        ? error.problem
        : problem('sharing-failed', { detail: (error as Error).message });
    }
  }

  const handlers: Handlers<'launcher'> = {
    'launcher.switch': ({ server: name, enabled, pinned, ...writing }) =>
      edit(writing, (config, known) => {
        const server = serverNamed(config, name);
        if (!enabled) return planUnsharing(config, server, places);
        const plan = planSharing(config, known(), server, places, pinned);
        if (options.servesUnasked) return plan;
        const unserved = isServed(dataFolder) ? [] : [warning('share-not-served')];
        return { ...plan, notes: () => [warning('share-consequences', { server: name }), ...unserved] };
      }),

    'launcher.allOff': (writing) => edit(writing, (config) => planUnsharing(config, undefined, places)),

    'launcher.unusedOff': ({ server: name, ...writing }) =>
      edit(writing, (config) => {
        const server = serverNamed(config, name);
        const unused = unusedTools(memory, server, requireTools(memory, server, workspace.where()));
        if (unused.length === 0) refuse('share-nothing-unused', { server: name });
        const change = phrase('change.unused-off', { server: name, count: unused.length });
        const wanted = new Map(unused.map((tool) => [tool, false]));
        const plan = planToolSwitches(config, server, { wanted, change }, writing.scope);
        return withReach(plan, { server, wanted }, preferences.get().knownFolders);
      }),

    async 'launcher.report'({ server }) {
      const config = await workspace.loadableConfig();
      const servers =
        server === undefined
          ? config.servers.filter(({ name }) => config.layers.some((layer) => wrappersIn(layer, name).launcher))
          : [serverNamed(config, server)];
      const stacks = knownStacks(config, preferences.get().knownFolders ?? [], readSource);
      const reports = await sharingReports(options, places, config, stacks, servers);
      const failure = await failureOf();
      return reports.map((report) => ({ ...report, obstacle: report.obstacle ?? failure }));
    },

    'launcher.restart'({ server }) {
      const { name } = serverNamed(workspace.config(), server);
      if (!isServed(dataFolder)) refuse('share-not-served');
      if (!readStatus(dataFolder)?.copies.some((copy) => copy.server === name))
        refuse('share-no-copy', { server: name });
      askForRestart(dataFolder, name);
    },

    'launcher.atLogin'({ enabled }) {
      if (enabled !== undefined) loginItem?.turn(enabled);
      return loginItem?.isOn() ?? false;
    },

    async 'launcher.serve'() {
      if (process.platform === 'win32') refuse('share-windows');
      const { started } = await service();
      const failure = await failureOf();
      if (failure) throw new ProblemError(failure);
      return { standingBy: !(await started) };
    },
  };

  return { handlers, serve: service, dispose: async () => (await service.made())?.close() };
}
