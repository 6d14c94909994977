import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const TRANSIENT = /^\.(.+)\.(\d+)\.patchbay$/;
/** No write takes this long, so a process with the owner's pid is then a stranger that has been given the same one. */
const ABANDONED_MS = 10_000;

/** A file that lasts as long as one write. Its name says whose it is, so that it cannot outlive a killed process. */
export function transientFile(folder: string, name: string): string {
  return join(folder, `.${name}.${process.pid}.patchbay`);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function removeIfAbandoned(file: string, owner: number): boolean {
  if (isRunning(owner)) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats && Math.abs(Date.now() - stats.mtimeMs) < ABANDONED_MS) return false;
    // Its owner may be about to make it again.
    if (!stats) return true;
  }
  rmSync(file, { force: true });
  return true;
}

/** Removes the transient files of processes that are gone, and names those that other processes still use. */
export function sweep(folder: string): string[] {
  return readdirSync(folder).flatMap((entry) => {
    const [, name, owner] = TRANSIENT.exec(entry) ?? [];
    if (!name || Number(owner) === process.pid) return [];
    return removeIfAbandoned(join(folder, entry), Number(owner)) ? [] : name;
  });
}
