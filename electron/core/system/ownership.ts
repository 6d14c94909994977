import { lchownSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** What root has just made in another user's folder goes to that user, who could otherwise neither read nor change it. */
export function giveToFolderOwner(path: string): void {
  if (process.geteuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(path));
  if (uid !== 0) lchownSync(path, uid, gid);
}

/** Makes a folder and those above it, each for the owner of the folder that it is in. */
export function makeFolder(folder: string, mode?: number): void {
  const first = mkdirSync(resolve(folder), { recursive: true, mode });
  function giveDownTo(path: string): void {
    if (path !== first && path !== dirname(path)) giveDownTo(dirname(path));
    giveToFolderOwner(path);
  }
  if (first) giveDownTo(resolve(folder));
}
