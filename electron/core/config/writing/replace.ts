import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { ProblemError, problem, refuse } from '../../contract/problem.ts';

/** New content that waits beside its file, so that all that can fail has failed before any file changes. */
export type Staged = { commit(): void; discard(): void };

/** Follows links, also to a file that does not exist yet, so that the link itself is never replaced. */
function targetOf(file: string): string {
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file))) : file;
}

export function refuseWrite(file: string, error: unknown): never {
  if (error instanceof ProblemError) throw error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (['ENOSPC', 'EDQUOT'].includes(code)) refuse('disk-full', { file });
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) refuse('file-read-only', { file });
  throw new ProblemError(problem('write-failed', { file, reason: code || message }));
}

/** Prepares to give a file new bytes, or with null to delete it. Its mode and owner are kept. */
export function stage(file: string, bytes: Buffer | null): Staged {
  const target = targetOf(file);
  const waiting = join(dirname(target), `.${basename(target)}.patchbay`);
  const discard = (): void => rmSync(waiting, { force: true });
  const existing = statSync(target, { throwIfNoEntry: false });
  if (existing) {
    // A rename would succeed over a read-only file, and root may write to one; either would ignore its owner's wish.
    if ((existing.mode & 0o222) === 0) refuse('file-read-only', { file });
    accessSync(target, constants.W_OK);
  }
  if (!bytes) return { commit: () => rmSync(target, { force: true }), discard };

  mkdirSync(dirname(target), { recursive: true });
  accessSync(dirname(target), constants.W_OK);
  const chown = existing ? { uid: existing.uid, gid: existing.gid } : false;
  writeFileSync(waiting, bytes, { mode: (existing?.mode ?? 0o600) & 0o7777, chown });
  return { commit: () => renameSync(waiting, target), discard };
}
