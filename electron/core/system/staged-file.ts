import { chmodSync, chownSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { sweep, transientFile } from './leftovers.ts';
import { moveOver } from './move-over.ts';
import { giveToFolderOwner } from './ownership.ts';

/** Once is enough, and listing a folder for each of its files would cost their square. */
const swept = new Set<string>();

/** New content that waits beside its file, so that all that can fail has failed before any file changes. */
export type Staged = { commit(): void; discard(): void };

/** The file keeps its mode and its owner; a new one is for its owner only. With `flush`, it survives a power cut. */
export function stageFile(
  file: string,
  content: string | Buffer,
  { flush, ownerOnly }: { flush: boolean; ownerOnly?: boolean },
): Staged {
  const folder = dirname(file);
  if (!swept.has(folder)) sweep(folder);
  swept.add(folder);
  const waiting = transientFile(folder, basename(file));
  const discard = (): void => rmSync(waiting, { force: true });
  const existing = statSync(file, { throwIfNoEntry: false });
  try {
    writeFileSync(waiting, content, { mode: 0o600, flush });
    if (existing) {
      const { uid, gid } = statSync(waiting);
      if (uid !== existing.uid || gid !== existing.gid) chownSync(waiting, existing.uid, existing.gid);
      if (!ownerOnly) chmodSync(waiting, existing.mode);
    } else giveToFolderOwner(waiting);
  } catch (error) {
    discard();
    throw error;
  }
  return { commit: () => moveOver(waiting, file), discard };
}
