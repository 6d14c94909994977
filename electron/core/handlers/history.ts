import { isRepair } from '../config/writing/history.ts';
import { entryToUndo, planUndo } from '../config/writing/undo.ts';
import { refuse } from '../contract/problem.ts';
import { diffOf } from '../editing/diffs.ts';
import { edit, editAsIs } from '../editing/edit.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers<'history'> = {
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
    const write = isRepair(entryToUndo(history, input.entry)) ? editAsIs : edit;
    return write(core, input, () => planUndo(history, input.entry));
  },
};
