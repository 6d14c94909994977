import { existsSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { refuse } from '../../contract/problem.ts';
import { readBytes } from '../../system/bounded-file.ts';
import { whenUnlocked } from '../../system/folder-lock.ts';
import { makeFolder } from '../../system/ownership.ts';
import type { Staged } from '../../system/staged-file.ts';
import { userFile } from '../layers.ts';
import { sameBytes } from '../source.ts';
import type { Draft } from './draft.ts';
import type { History, Revision } from './history.ts';
import { finishInterrupted } from './interrupted.ts';
import { refuseWrite, stage, stampOf, writing } from './replace.ts';

const MAX_ATTEMPTS = 10;

export type Written = {
  readonly draft: Draft;
  /** There is none if there was nothing to change. */
  readonly entry?: string;
  /** A file that did not read back as written. */
  readonly overwritten?: string;
};

/** If one file cannot be replaced, those before it get their old bytes back. */
function replaceAll(staged: readonly (Revision & Staged)[]): void {
  let done = 0;
  try {
    for (const { file, commit } of staged) {
      writing(file, commit);
      done++;
    }
  } catch (error) {
    for (const { file, before } of staged.slice(0, done).reverse()) stage(file, before).commit();
    throw error;
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It has come to hold something else, or is gone.
  }
}

/** Returns the history entry, or nothing if a file has changed since the draft read it. */
function commit({ plan, revisions, isCurrent }: Draft, history: History): string | undefined {
  const madeFolders = revisions.map(({ file }) => dirname(file)).filter((folder) => !existsSync(folder));
  const pending = history.announce({ change: plan.change, reverts: plan.reverts, revisions, madeFolders });
  const staged: (Revision & Staged)[] = [];
  let entry: string | undefined;
  try {
    for (const one of revisions) staged.push({ ...one, ...writing(one.file, () => stage(one.file, one.after)) });
    const stamps = revisions.map(({ file }) => stampOf(file));
    // Comparing bytes takes a while, so the last look before the rename is one system call for each file.
    if (!isCurrent() || revisions.some(({ file }, index) => stampOf(file) !== stamps[index])) return undefined;
    replaceAll(staged);
    if (plan.reverts) history.get(plan.reverts)?.madeFolders?.forEach(removeIfEmpty);
    entry = pending.confirm();
    return entry;
  } finally {
    if (!entry) {
      for (const { discard } of staged) discard();
      madeFolders.forEach(removeIfEmpty);
      pending.withdraw();
    }
  }
}

function writeLocked(first: Draft, redraft: () => Draft, history: History): Written {
  finishInterrupted(history);
  let draft = first;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    if (!draft.isCurrent()) draft = redraft();
    if (draft.revisions.length === 0) return { draft };
    const entry = commit(draft, history);
    if (!entry) continue;
    const overwritten = draft.revisions.find(({ file, after }) => !sameBytes(readBytes(file), after))?.file;
    return { draft, entry, overwritten };
  }
  return refuse('file-busy', { file: draft.revisions[0]?.file ?? '' });
}

/**
 * The one way in which Codex's files change. `redraft` works the edit out again if they have changed meanwhile.
 * The lock keeps other Patchbay processes out. Editors share no lock with us, which is why drafts are confirmed too.
 */
export async function writeDraft(first: Draft, redraft: () => Draft, history: History): Promise<Written> {
  if (first.revisions.length === 0) return { draft: first };
  const { codexHome } = first.base.view;
  const file = userFile(codexHome);
  writing(file, () => makeFolder(codexHome));
  const done = await whenUnlocked(codexHome, () => writeLocked(first, redraft, history)).catch((error) =>
    refuseWrite(file, error),
  );
  return done ? done.value : refuse('file-busy', { file });
}
