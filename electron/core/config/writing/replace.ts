import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { refuse } from '../../contract/problem.ts';
import { makeFolder } from '../../system/ownership.ts';
import { type Staged, stageFile } from '../../system/staged-file.ts';

/** Follows links, also to a file that does not exist yet, so that the link itself is never replaced. */
export function targetOf(file: string): string {
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file))) : file;
}

/** Differs once a file has been replaced or written to, as far as the file system's clock can tell. */
export function stampOf(file: string): string {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`;
}

/** Turns the system's error into a refusal that names the file. */
export function refuseWrite(file: string, error: unknown): never {
  const { code } = error as NodeJS.ErrnoException;
  if (!code) throw error;
  if (['ENOSPC', 'EDQUOT'].includes(code)) refuse('disk-full', { file });
  if (code === 'EBUSY') refuse('file-held', { file });
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) refuse('file-read-only', { file });
  return refuse('write-failed', { file, reason: code });
}

/** Does a step of writing a file. */
export function writing<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    return refuseWrite(file, error);
  }
}

/** The file is never empty on the way, so that Codex cannot take it for a config without servers. */
function overwrite(file: string, bytes: Buffer): void {
  const old = readFileSync(file);
  const descriptor = openSync(file, 'r+');
  function put(content: Buffer): void {
    for (let done = 0; done < content.length; )
      done += writeSync(descriptor, content, done, content.length - done, done);
    ftruncateSync(descriptor, content.length);
    fsyncSync(descriptor);
  }
  try {
    put(bytes);
  } catch (error) {
    put(old);
    throw error;
  } finally {
    closeSync(descriptor);
  }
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
  makeFolder(dirname(target));
  // Every command loads this file, and `isDotenv` would bring the patterns of a parser along.
  const ownerOnly = basename(file) === '.env';
  const staged = stageFile(target, bytes, { flush: true, ownerOnly });
  if (!existing || existing.nlink === 1) return staged;
  // A rename would part the file from its other names. The staged copy only holds the disk space for the write.
  const commit = (): void => {
    staged.discard();
    if (ownerOnly) chmodSync(target, 0o600);
    overwrite(target, bytes);
  };
  return { commit, discard: staged.discard };
}
