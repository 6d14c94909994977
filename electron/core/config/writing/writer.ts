import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { refuse } from '../../contract/problem.ts';
import { userFile, type View } from '../layers.ts';
import { type Draft, draftEdit } from './draft.ts';
import type { History } from './history.ts';
import type { Planner } from './plan.ts';
import { refuseWrite, type Staged, stage } from './replace.ts';

const MAX_ATTEMPTS = 10;
const STALE_LOCK_MS = 5000;
const LOCK_RETRIES = { retries: 1000, minTimeout: 4, maxTimeout: 40, factor: 1.3, randomize: true };

/** Keeps other Patchbay processes out. Editors share no lock with us, which is why drafts are confirmed too. */
async function lockCodexHome(codexHome: string): Promise<() => Promise<void>> {
  const lockfilePath = join(codexHome, '.patchbay.lock');
  // Losing the lock, say across a suspend, is survivable: the draft is still confirmed before the rename.
  const options = { lockfilePath, realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {} };
  try {
    mkdirSync(codexHome, { recursive: true });
    return await lock(codexHome, options).catch((error) => {
      if (error.code !== 'ELOCKED') throw error;
      return lock(codexHome, { ...options, retries: LOCK_RETRIES });
    });
  } catch (error) {
    return refuseWrite(userFile(codexHome), error);
  }
}

/** Returns the history entry, or nothing if a file has changed since the draft read it. */
function commit({ plan, revisions, isCurrent }: Draft, history: History): string | undefined {
  const staged: Staged[] = [];
  let entry: string | undefined;
  let file = '';
  try {
    for (const revision of revisions) {
      file = revision.file;
      staged.push(stage(file, revision.after));
    }
    entry = history.record({ change: plan.change, reverts: plan.reverts, revisions });
    if (isCurrent()) {
      for (const content of staged) content.commit();
      return entry;
    }
  } catch (error) {
    if (entry) history.drop(entry);
    refuseWrite(file, error);
  } finally {
    for (const content of staged) content.discard();
  }
  history.drop(entry);
  return undefined;
}

/** The one way in which Codex's files change. There is no entry if there was nothing to change. */
export async function writeEdit(
  view: View,
  planner: Planner,
  history: History,
): Promise<{ draft: Draft; entry?: string }> {
  // Drafting first means that a refusal neither takes the lock nor creates Codex's home.
  let draft = draftEdit(view, planner);
  if (draft.revisions.length === 0) return { draft };
  const release = await lockCodexHome(view.codexHome);
  try {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (!draft.isCurrent()) draft = draftEdit(view, planner);
      if (draft.revisions.length === 0) return { draft };
      const entry = commit(draft, history);
      if (entry) return { draft, entry };
    }
    return refuse('file-busy', { file: userFile(view.codexHome) });
  } finally {
    await release();
  }
}
