import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { warning } from '../../contract/problem.ts';
import { ifUnlocked } from '../../system/folder-lock.ts';
import { reportIncident } from '../../system/incidents.ts';
import { sweep } from '../../system/leftovers.ts';
import { holds } from '../source.ts';
import { type History, openHistory, type Pending, type Revision } from './history.ts';
import { stage, targetOf } from './replace.ts';

/** Whether a hard-linked file holds a mix of both versions, as a kill or a power cut during its write leaves it. */
function isTorn({ file, before, after }: Revision): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!before || !after || !stats?.isFile() || stats.nlink === 1) return false;
  const lengths = [before.length, after.length];
  if (stats.size < Math.min(...lengths) || stats.size > Math.max(...lengths)) return false;
  const bytes = readFileSync(file);
  const isWhole = bytes.equals(before) || bytes.equals(after);
  return !isWhole && bytes.every((byte, index) => byte === before[index] || byte === after[index] || byte === 0);
}

/** Gives the files their new bytes, unless one of them has been changed since or cannot be written. */
function complete(missing: readonly Revision[]): boolean {
  if (!missing.every((revision) => holds(revision.file, revision.before) || isTorn(revision))) return false;
  try {
    for (const { file, after } of missing) stage(file, after).commit();
    return true;
  } catch {
    return false;
  }
}

/** An edit that reached no file never happened. One that reached some is completed: only the whole was validated. */
function finish({ file: record, revisions, confirm, withdraw }: Pending): void {
  for (const folder of revisions.map(({ file }) => dirname(targetOf(file))).filter(existsSync)) sweep(folder);
  const missing = revisions.filter(({ file, after }) => !holds(file, after));
  if (missing.length < revisions.length || missing.some(isTorn)) {
    const isWhole = complete(missing);
    if (isWhole) confirm();
    const files = missing.map(({ file }) => file).join(', ');
    if (files) reportIncident(record, warning(isWhole ? 'edit-completed' : 'edit-cut-short', { files }));
  }
  withdraw();
}

/** Settles the edits of killed processes. The caller holds the lock, so no pending edit is still under way. */
export function finishInterrupted(history: History): void {
  for (const pending of history.pending()) finish(pending);
}

/** The same before the config is read, which must neither wait for a lock nor fail. */
export function tidyUp(dataFolder: string, codexHome: string): void {
  try {
    const history = openHistory(dataFolder, codexHome);
    if (sweep(codexHome).length === 0 && history.pending().length > 0)
      ifUnlocked(codexHome, () => finishInterrupted(history));
  } catch {
    // A folder is missing or read-only. The next edit tries again, and names the cause.
  }
}
