import type { History } from '../../config/writing/history.ts';
import { isRepair } from '../../config/writing/history.ts';
import { entryToUndo, planUndo } from '../../config/writing/undo.ts';
import type { Feature, Handlers, Input } from '../../contract/commands/index.ts';
import { namesIn, type Outcome } from '../../contract/outcome.ts';
import { type Problem, problemOf, refuse } from '../../contract/problem.ts';
import { diffOf } from '../../runtime/editing/diffs.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Sets } from '../sets/sets.ts';
import type { SignIn } from '../sign-in/sign-in.ts';
import { withPurgedValues } from './purged-values.ts';

type Options = {
  readonly workspace: Workspace;
  history(): History;
  readonly edit: Edit;
  readonly editAsIs: Edit;
  signIn(): Promise<SignIn>;
  sets(): Promise<Sets>;
  secrets(): Promise<Secrets>;
};

export function createHistory({
  workspace,
  history,
  edit,
  editAsIs,
  signIn,
  sets,
  secrets,
}: Options): Feature<'history'> {
  async function undoEntry(input: Input<'history.undo'>): Promise<Outcome> {
    const filled = withPurgedValues(history(), workspace.config().view.codexHome, input.values);
    const entry = entryToUndo(filled, input.entry, workspace.config());
    if (entry.setStep) return (await sets()).undo(entry, input.dryRun);
    const undo = (notes: Problem[] = []): Promise<Outcome> =>
      (isRepair(entry) ? editAsIs : edit)(input, (config, known) => {
        const plan = planUndo(filled, input.entry, { config, known });
        return { ...plan, notes: (result) => [...(plan.notes?.(result) ?? []), ...notes] };
      });
    if (entry.change.key !== 'change.renamed' || input.dryRun) return undo();

    // A sign-in is filed under the server's name, so it has to go back too.
    const { from, to } = namesIn({ ...entry.change, undone: !entry.change.undone });
    return (await signIn()).rename(from, to, undo);
  }

  const handlers: Handlers<'history'> = {
    async 'history.list'() {
      return Array.from(history().walk(), ({ id, at, change, reverted, revisions }) => ({
        id,
        at,
        change,
        reverted,
        files: revisions.map(({ file }) => file),
      }));
    },

    async 'history.diff'({ entry, showSecrets }) {
      const found = history().get(entry) ?? refuse('unknown-entry', { entry });
      return found.setStep ? (await sets()).diffOf(found) : diffOf(found.revisions, showSecrets);
    },

    'history.undo': (input) =>
      undoEntry(input).catch(async (error) => {
        const { code, params } = problemOf(error);
        const kept = code === 'purged-value-needed' ? await (await secrets()).valuesByTag() : {};
        if (!kept[String(params.tag)]) throw error;
        return undoEntry({ ...input, values: { ...kept, ...input.values } });
      }),
  };
  return { handlers };
}
