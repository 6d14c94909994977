import { appendFileSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readBytes } from './bounded-file.ts';
import { giveToFolderOwner, makeFolder } from './ownership.ts';

/** A full log becomes the older one, so the two never hold much more than twice this. */
const MAX_BYTES = 256 * 2 ** 10;
const MAX_ENTRY_LENGTH = 8000;

export function logFile(dataFolder: string): string {
  return join(dataFolder, 'patchbay.log');
}

/** The caller masks the text. A log that cannot be written must not add a fault to the one that it is about. */
export function appendToLog(file: string, text: string): void {
  try {
    makeFolder(dirname(file), 0o700);
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) renameSync(file, `${file}.1`);
    appendFileSync(file, `${new Date().toISOString()} ${text.slice(0, MAX_ENTRY_LENGTH)}\n`, { mode: 0o600 });
    giveToFolderOwner(file);
  } catch {
    // There is nowhere else to say so.
  }
}

export function lastLines(file: string, count: number): string[] {
  const text = [`${file}.1`, file].map((part) => readBytes(part)?.toString() ?? '').join('');
  return text.split('\n').filter(Boolean).slice(-count);
}
