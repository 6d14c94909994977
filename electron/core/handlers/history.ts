import { refuse } from '../contract/problem.ts';
import { diffOf, edit } from './edit.ts';
import type { HandlersOf } from './handler.ts';

export const historyHandlers: HandlersOf<'history'> = {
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
    const [history, { planUndo }] = await Promise.all([core.history(), import('../config/writing/undo.ts')]);
    return edit(core, input, () => planUndo(history, input.entry));
  },
};
