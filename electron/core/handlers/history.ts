import { isRepair } from '../config/writing/history.ts';
import { entryToUndo, planUndo } from '../config/writing/undo.ts';
import { namesIn, type Outcome } from '../contract/outcome.ts';
import { type Problem, refuse } from '../contract/problem.ts';
import { diffOf } from '../runtime/editing/diffs.ts';
import { edit, editAsIs } from '../runtime/editing/edit.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers = {
  async 'history.list'(core) {
    return Array.from((await core.history()).walk(), ({ id, at, change, reverted, revisions }) => ({
      id,
      at,
      change,
      reverted,
      files: revisions.map(({ file }) => file),
    }));
  },

  async 'history.diff'(core, { entry, showSecrets }) {
    const { revisions } = (await core.history()).get(entry) ?? refuse('unknown-entry', { entry });
    return diffOf(revisions, showSecrets);
  },

  async 'history.undo'(core, input) {
    const history = await core.history();
    const entry = entryToUndo(history, input.entry);
    const undo = (notes: Problem[] = []): Promise<Outcome> =>
      (isRepair(entry) ? editAsIs : edit)(core, input, () => ({
        ...planUndo(history, input.entry),
        notes: () => notes,
      }));
    if (entry.change.key !== 'change.renamed' || input.dryRun) return undo();

    // A sign-in is filed under the server's name, so it has to go back too.
    const { from, to } = namesIn({ ...entry.change, undone: !entry.change.undone });
    const renamed = core.workspace.config().servers.find(({ name }) => name === from);
    if (renamed?.settings.url === undefined) return undo();
    return (await import('../features/sign-in/renaming.ts')).renameWithSignIn(core, renamed, to, undo);
  },
};
