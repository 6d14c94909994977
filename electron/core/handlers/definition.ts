import { parseDefinition } from '../config/command-line.ts';
import { userFile } from '../config/layers.ts';
import { serverNamed } from '../config/lookup.ts';
import { refuseAtKey } from '../config/plans/form.ts';
import { toToml } from '../config/plans/typed-values.ts';
import { readServer } from '../config/server-rules.ts';
import type { Fault } from '../config/shapes.ts';
import type { Outcome } from '../contract/outcome.ts';
import { type Problem, ProblemError, problem } from '../contract/problem.ts';
import type { Core } from '../core.ts';
import { planAdd, planDuplicate, planMove, planRemove, planRename } from '../features/definitions/plans.ts';
import { lastRemoved } from '../features/sign-in/removed.ts';
import { edit } from '../runtime/editing/edit.ts';
import { copyResults } from '../runtime/memory/results.ts';
import { withItems } from '../runtime/preferences.ts';
import { homeFolder } from '../system/folders.ts';
import type { Handlers } from './handler.ts';

/** Gives a new name what Patchbay keeps under the old one. The old name keeps it too, for an undo. */
async function carryOver({ preferences, dataFolder, workspace }: Core, from: string, to: string): Promise<void> {
  const { copyReview } = await import('../features/changes/review.ts');
  if (workspace.config().servers.some(({ name }) => name === to)) return;
  copyResults(dataFolder, from, to);
  copyReview(dataFolder, from, to);
  preferences.update(({ neverAutoStart: manual, seeding = [] }) => ({
    neverAutoStart: manual?.includes(from) ? withItems(manual, to) : manual?.filter((name) => name !== to),
    seeding: [
      ...seeding.filter(({ server }) => server !== to),
      ...seeding.filter(({ server }) => server === from).map(({ seen }) => ({ server: to, seen })),
    ],
  }));
}

export const handlers: Handlers = {
  'definitions.parse': (_core, { text }) => parseDefinition(text),

  async 'definitions.try'(core, input) {
    const faults: Fault[] = [];
    const settings = readServer(input.name, toToml(input.settings), faults);
    if (!settings) throw new ProblemError(faults[0]?.problem ?? problem('empty-command'));
    const layer = { kind: 'user', file: userFile(core.workspace.config().view.codexHome) } as const;
    return (await core.supervisor()).trial({ name: input.name, enabled: true, layer, settings });
  },

  'definitions.add': (core, { name, settings, ...writing }) =>
    edit(core, writing, (config) => {
      const plan = planAdd(config, name, settings, writing.scope);
      if (writing.dryRun) refuseAtKey(config, plan);
      return plan;
    }),

  async 'definitions.duplicate'(core, { server, name, ...writing }) {
    if (!writing.dryRun) await carryOver(core, server, name);
    return edit(core, writing, (config) =>
      planDuplicate(config, serverNamed(config, server), name, homeFolder(core.host.env), writing.scope),
    );
  },

  async 'definitions.rename'(core, { server, name, ...writing }) {
    const rename = (notes: Problem[]): Promise<Outcome> =>
      edit(core, writing, (config, known) => ({
        ...planRename(config, serverNamed(config, server), name, known),
        notes: () => notes,
      }));
    if (writing.dryRun) return rename([]);
    // The server may start as soon as the edit is saved, so "never start automatically" has to be there first.
    await carryOver(core, server, name);
    const renamed = core.workspace.config().servers.find((other) => other.name === server);
    if (renamed?.settings.url === undefined) return rename([]);
    return (await import('../features/sign-in/renaming.ts')).renameWithSignIn(core, renamed, name, rename);
  },

  'definitions.move': (core, { server, to, ...writing }) =>
    edit(core, { ...writing, scope: to }, (config, known) =>
      planMove(config, serverNamed(config, server), to, homeFolder(core.host.env), known),
    ),

  'definitions.remove': (core, { server, ...writing }) =>
    edit(core, writing, (config, known) => {
      const removed = serverNamed(config, server);
      if (!writing.dryRun) lastRemoved.set(core, removed);
      return planRemove(config, removed, known, writing.scope);
    }),
};
