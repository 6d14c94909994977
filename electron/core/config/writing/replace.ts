import { accessSync, constants, lstatSync, mkdirSync, readlinkSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { ProblemError, refuse } from '../../contract/problem.ts';
import { isDotenv } from '../../keys/dotenv-file.ts';
import { type Staged, stageFile } from '../../staged-file.ts';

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
  return refuse('write-failed', { file, reason: code || message });
}

/** Prepares to give a file new bytes, or with null to delete it. */
export function stage(file: string, bytes: Buffer | null): Staged {
  const target = targetOf(file);
  const existing = statSync(target, { throwIfNoEntry: false });
  if (existing) {
    // A rename would succeed over a read-only file, and root may write to one; either would ignore its owner's wish.
    if ((existing.mode & 0o222) === 0) refuse('file-read-only', { file });
    accessSync(target, constants.W_OK);
  }
  if (!bytes) return { commit: () => rmSync(target, { force: true }), discard() {} };
  mkdirSync(dirname(target), { recursive: true });
  return stageFile(target, bytes, { flush: true, ownerOnly: isDotenv(file) });
}
