import { knownStacks } from '../config/known-views.ts';
import { launcherFile } from '../config/launcher-entry.ts';
import { loadable, serverNamed } from '../config/lookup.ts';
import { withReach } from '../config/plans/reach.ts';
import { planToolSwitches } from '../config/plans/switches.ts';
import { entryIn } from '../config/plans/wrapping.ts';
import { readSource } from '../config/source.ts';
import { phrase } from '../contract/messages/index.ts';
import { type Problem, ProblemError, problem, refuse, warning } from '../contract/problem.ts';
import type { Core } from '../core.ts';
import { type Places, planSharing, planUnsharing } from '../features/launcher/plans.ts';
import { sharingReports, unusedTools } from '../features/launcher/report.ts';
import { askForRestart, isServed, readStatus } from '../features/launcher/status.ts';
import { edit } from '../runtime/editing/edit.ts';
import { homeFolder } from '../system/folders.ts';
import type { Handlers } from './handler.ts';

function placesOf({ dataFolder, host }: Core): Places {
  return { launcher: launcherFile(dataFolder), home: homeFolder(host.env) };
}

/** Why this process could not become the hub, if it has tried. */
async function failureOf({ sharing }: Core): Promise<Problem | null> {
  try {
    await (await sharing.made())?.started;
    return null;
  } catch (error) {
    return error instanceof ProblemError
      ? error.problem
      : problem('sharing-failed', { detail: (error as Error).message });
  }
}

export const handlers: Handlers = {
  'launcher.switch': (core, { server: name, enabled, pinned, ...writing }) =>
    edit(core, writing, (config, known) => {
      const server = serverNamed(config, name);
      if (!enabled) return planUnsharing(config, server, placesOf(core));
      const plan = planSharing(config, known(), server, placesOf(core), pinned);
      if (core.host.desktop) return plan;
      const unserved = isServed(core.dataFolder) ? [] : [warning('share-not-served')];
      return { ...plan, notes: () => [warning('share-consequences', { server: name }), ...unserved] };
    }),

  'launcher.allOff': (core, writing) =>
    edit(core, writing, (config) => planUnsharing(config, undefined, placesOf(core))),

  'launcher.unusedOff': (core, { server: name, ...writing }) =>
    edit(core, writing, (config) => {
      const server = serverNamed(config, name);
      const unused = unusedTools(core.dataFolder, server);
      if (unused.length === 0) refuse('share-nothing-unused', { server: name });
      const change = phrase('change.unused-off', { server: name, count: unused.length });
      const wanted = new Map(unused.map((tool) => [tool, false]));
      const plan = planToolSwitches(config, server, { wanted, change }, writing.scope);
      return withReach(plan, { server, wanted }, core.preferences.get().knownFolders);
    }),

  async 'launcher.report'(core, { server }) {
    const config = loadable(await core.workspace.settledConfig());
    const servers =
      server === undefined
        ? config.servers.filter(({ name }) => config.layers.some((layer) => entryIn(layer, name)))
        : [serverNamed(config, server)];
    const stacks = knownStacks(config, core.preferences.get().knownFolders ?? [], readSource);
    const reports = await sharingReports(core.dataFolder, placesOf(core), config, stacks, servers);
    const failure = await failureOf(core);
    return reports.map((report) => ({ ...report, obstacle: report.obstacle ?? failure }));
  },

  'launcher.restart'({ workspace, dataFolder }, { server }) {
    const { name } = serverNamed(workspace.config(), server);
    if (!isServed(dataFolder)) refuse('share-not-served');
    if (!readStatus(dataFolder)?.copies.some((copy) => copy.server === name)) refuse('share-no-copy', { server: name });
    askForRestart(dataFolder, name);
  },

  'launcher.atLogin'({ host }, { enabled }) {
    const item = host.desktop?.loginItem;
    if (enabled !== undefined) item?.turn(enabled);
    return item?.isOn() ?? false;
  },

  async 'launcher.serve'(core) {
    if (process.platform === 'win32') refuse('share-windows');
    const { started } = await core.sharing();
    const failure = await failureOf(core);
    if (failure) throw new ProblemError(failure);
    return { standingBy: !(await started) };
  },
};
