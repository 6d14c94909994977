import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lockSync } from 'proper-lockfile';
import { refuse } from '../../contract/problem.ts';
import type { Staged } from '../../staged-file.ts';
import { userFile } from '../layers.ts';
import { readBytes, sameBytes } from '../source.ts';
import type { Draft } from './draft.ts';
import type { History } from './history.ts';
import { refuseWrite, stage } from './replace.ts';

const MAX_ATTEMPTS = 10;
const STALE_LOCK_MS = 5000;
const LOCK_WAIT_MS = 30_000;

export type Written = {
  readonly draft: Draft;
  /** There is none if there was nothing to change. */
  readonly entry?: string;
  /** A file that did not read back as written. */
  readonly overwritten?: string;
};

/** Keeps other Patchbay processes out. Editors share no lock with us, which is why drafts are confirmed too. */
async function lockCodexHome(codexHome: string): Promise<() => void> {
  const lockfilePath = join(codexHome, '.patchbay.lock');
  // Losing the lock, say across a suspend, is survivable: the draft is still confirmed before the rename.
  const options = { lockfilePath, realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {} };
  for (const deadline = Date.now() + LOCK_WAIT_MS; Date.now() < deadline; await sleep(5 + 20 * Math.random())) {
    try {
      mkdirSync(codexHome, { recursive: true });
      return lockSync(codexHome, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') refuseWrite(userFile(codexHome), error);
    }
  }
  return refuse('file-busy', { file: userFile(codexHome) });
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

/**
 * The one way in which Codex's files change. `redraft` works the edit out again if they have changed meanwhile.
 */
export async function writeDraft(first: Draft, redraft: () => Draft, history: History): Promise<Written> {
  let draft = first;
  if (draft.revisions.length === 0) return { draft };
  const { codexHome } = draft.base.view;
  const release = await lockCodexHome(codexHome);
  try {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (!draft.isCurrent()) draft = redraft();
      if (draft.revisions.length === 0) return { draft };
      const entry = commit(draft, history);
      if (!entry) continue;
      return {
        draft,
        entry,
        overwritten: draft.revisions.find(({ file, after }) => !sameBytes(readBytes(file), after))?.file,
      };
    }
    return refuse('file-busy', { file: userFile(codexHome) });
  } finally {
    release();
  }
}
