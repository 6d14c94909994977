import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { type Problem, ProblemError, problem } from '../contract/problem.ts';

export const MAX_MEGABYTES = 16;

export function refuseFile(cause: Problem, file: string): never {
  throw new ProblemError({ ...cause, place: { file } });
}

export function checkSize(file: string, bytes: number, megabytes: number): void {
  if (bytes > megabytes * 2 ** 20) refuseFile(problem('file-too-large', { megabytes }), file);
}

/** Null if there is no such file. It looks before it reads, since a pipe would block and a device may never end. */
export function readBytes(file: string, megabytes = MAX_MEGABYTES): Buffer | null {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return null;
    if (!stats.isFile() && !stats.isDirectory()) refuseFile(problem('not-a-file'), file);
    checkSize(file, stats.size, megabytes);
    // The kernel's own files claim to be empty, and Node would read one for as long as it lasts.
    return stats.isFile() && stats.size === 0 ? Buffer.alloc(0) : readFileSync(file);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
}

/** As Codex reads text: a byte order mark stays, and anything but UTF-8 is refused. */
export function readText(file: string, megabytes?: number): string | undefined {
  const bytes = readBytes(file, megabytes);
  return bytes && !isUtf8(bytes) ? refuseFile(problem('not-utf8'), file) : bytes?.toString();
}

/** The system's errors that the message has its own words for. */
const WORDED_ERRORS = ['EACCES', 'EPERM', 'EISDIR', 'ELOOP'];

/** Why a file could not be read or parsed. */
export function readProblem(file: string, error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return { ...problem('file-unreadable', { reason: WORDED_ERRORS.includes(code) ? code : message }), place: { file } };
}
