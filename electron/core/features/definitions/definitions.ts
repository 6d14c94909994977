import { userFile } from '../../config/layers.ts';
import { serverNamed } from '../../config/lookup.ts';
import { refuseAtKey } from '../../config/plans/form.ts';
import { toToml } from '../../config/plans/typed-values.ts';
import { readServer } from '../../config/server-rules.ts';
import type { Fault } from '../../config/shapes.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import type { Outcome } from '../../contract/outcome.ts';
import { type Problem, ProblemError, problem } from '../../contract/problem.ts';
import type { Json, TrialReport } from '../../contract/reports.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { SignIn } from '../sign-in/sign-in.ts';
import { planAdd, planDuplicate, planMove, planRemove, planRename } from './plans.ts';

type Options = {
  readonly workspace: Workspace;
  readonly home: string;
  readonly edit: Edit;
  supervisor(): Promise<Supervisor>;
  signIn(): Promise<SignIn>;
};

/** Starts settings that are not saved, and stops them again. */
export async function tryServer(
  { workspace, supervisor }: Pick<Options, 'workspace' | 'supervisor'>,
  name: string,
  given: Readonly<Record<string, Json>>,
): Promise<TrialReport> {
  const faults: Fault[] = [];
  const settings = readServer(name, toToml(given), faults);
  if (!settings) throw new ProblemError(faults[0]?.problem ?? problem('empty-command'));
  const layer = { kind: 'user', file: userFile(workspace.config().view.codexHome) } as const;
  return (await supervisor()).trial({ name, enabled: true, layer, settings });
}

export function createDefinitions({ workspace, home, edit, supervisor, signIn }: Options): Feature<'definitions'> {
  const handlers: Handlers<'definitions'> = {
    'definitions.try': ({ name, settings }) => tryServer({ workspace, supervisor }, name, settings),

    'definitions.add': ({ name, settings, ...writing }) =>
      edit(writing, (config) => {
        const plan = planAdd(config, name, settings, writing.scope);
        if (writing.dryRun) refuseAtKey(config, plan);
        return plan;
      }),

    'definitions.duplicate': ({ server, name, ...writing }) =>
      edit(writing, (config) => planDuplicate(config, serverNamed(config, server), name, home, writing.scope)),

    async 'definitions.rename'({ server, name, ...writing }) {
      const rename = (notes: Problem[]): Promise<Outcome> =>
        edit(writing, (config, known) => ({
          ...planRename(config, serverNamed(config, server), name, known),
          notes: () => notes,
        }));
      return writing.dryRun ? rename([]) : (await signIn()).rename(server, name, rename);
    },

    'definitions.move': ({ server, to, ...writing }) =>
      edit({ ...writing, scope: to }, (config, known) =>
        planMove(config, serverNamed(config, server), to, home, known),
      ),

    async 'definitions.remove'({ server, ...writing }) {
      const { noteRemoved } = await signIn();
      return edit(writing, (config, known) => {
        const removed = serverNamed(config, server);
        if (!writing.dryRun) noteRemoved(removed);
        return planRemove(config, removed, known, writing.scope);
      });
    },
  };
  return { handlers };
}
