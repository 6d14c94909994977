import { knownStacks } from '../../config/known-views.ts';
import { serverNamed } from '../../config/lookup.ts';
import { idOf } from '../../config/server.ts';
import { readSource } from '../../config/source.ts';
import { launcherFile } from '../../config/wrappers/launcher.ts';
import { hasLauncher } from '../../config/wrappers/nesting.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { ProblemError, refuse, warning } from '../../contract/problem.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import { lazy } from '../../system/lazy.ts';
import { installLauncher, startInBackground } from './install.ts';
import { followNews, type NewsOptions } from './news.ts';
import { type Places, planInstant, planSharing, planUsual } from './plans.ts';
import { readRecent } from './recent.ts';
import { sharingReports } from './report.ts';
import { isServed, readStatus, tellHub } from './status.ts';

type Options = NewsOptions & {
  readonly home: string;
  /** What starts this Patchbay again. */
  readonly program: string;
  readonly edit: Edit;
  readonly loginItem?: { isOn(): boolean; turn(on: boolean): void };
};

export type Launcher = Feature<'launcher'> & {
  /** For the app: makes launchers start this version, warms the shared servers, and follows what happens to them. */
  attend(): Promise<void>;
};

export function createLauncher(options: Options): Launcher {
  const { workspace, preferences, memory, events, dataFolder, home, program, edit, loginItem } = options;
  const places: Places = { launcher: launcherFile(dataFolder), home };
  const news = lazy(() => followNews(options));
  const service = lazy(async () =>
    (await import('./service.ts')).startService({
      dataFolder,
      memory,
      home: () => workspace.config().view,
      environment: workspace.environment,
      mayWarm: (server) => !memory(idOf(server)).preferences().manualStart,
    }),
  );
  let attendedHome: string | undefined;

  async function install(): Promise<void> {
    if (process.platform === 'win32') refuse('share-windows');
    try {
      await installLauncher({ dataFolder, home, program, codexHome: workspace.config().view.codexHome });
    } catch (error) {
      if (error instanceof ProblemError) throw error;
      refuse('sharing-failed', { detail: (error as Error).message });
    }
  }

  /** The edit reloads Codex, whose threads then need the launcher to be there. One that is refused installs none. */
  const wrap: Edit = async (writing, planner) => {
    const preview = await edit({ ...writing, dryRun: true }, planner);
    if (writing.dryRun) return preview;
    await install();
    return edit(writing, planner);
  };

  async function attend(): Promise<void> {
    const { view, servers } = workspace.config();
    news();
    events.emit({ type: 'launcher' });
    if (attendedHome === view.codexHome) return;
    attendedHome = view.codexHome;
    await install();
    const isWarmable = servers.some(({ shared }) => shared) && readRecent(dataFolder).length > 0;
    if (isWarmable && !isServed(dataFolder)) await startInBackground(dataFolder);
  }

  const handlers: Handlers<'launcher'> = {
    'launcher.switch': ({ server: name, enabled, pinned, ...writing }) =>
      (enabled ? wrap : edit)(writing, (config, known) => {
        const server = serverNamed(config, name);
        if (!enabled) return planUsual(config, places, 'shared', server);
        const notes = server.shared ? [] : [warning('share-consequences', { server: name })];
        return { ...planSharing(config, known(), server, places, pinned), notes: () => notes };
      }),

    'launcher.instant': ({ server: name, only, enabled, ...writing }) =>
      (enabled ? wrap : edit)(writing, (config, known) => {
        const server = name === undefined ? undefined : serverNamed(config, name);
        return enabled
          ? planInstant(config, known(), server, places, only)
          : planUsual(config, places, 'instant', server);
      }),

    'launcher.allOff': ({ server, ...writing }) =>
      edit(writing, (config) =>
        planUsual(config, places, undefined, server === undefined ? undefined : serverNamed(config, server)),
      ),

    async 'launcher.report'({ server, including = [] }) {
      const config = await workspace.loadableConfig();
      const servers =
        server === undefined
          ? config.servers.filter(({ name }) => including.includes(name) || hasLauncher(config, name))
          : [serverNamed(config, server)];
      const stacks = knownStacks(config, preferences.get().knownFolders ?? [], readSource);
      return sharingReports(options, places, config, stacks, servers);
    },

    'launcher.troubles': () => news.made()?.troubles() ?? [],

    'launcher.restart'({ server, ifRunning }) {
      const { name } = serverNamed(workspace.config(), server);
      const status = readStatus(dataFolder);
      if (status?.copies.some((copy) => copy.server === name)) tellHub(dataFolder, 'restart', name);
      else if (!ifRunning) refuse(status ? 'share-no-copy' : 'share-not-served', { server: name });
    },

    'launcher.atLogin'({ enabled }) {
      if (enabled !== undefined) loginItem?.turn(enabled);
      return loginItem?.isOn() ?? false;
    },

    async 'launcher.serve'() {
      await install();
      news();
      return { standingBy: !(await (await service()).started) };
    },

    'launcher.serveWhileNeeded': async () => (await service()).unneeded(),
  };

  return {
    handlers,
    attend,
    async dispose() {
      news.made()?.close();
      await (await service.made())?.close();
    },
  };
}
