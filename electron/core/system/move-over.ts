import { renameSync, statSync } from 'node:fs';

/** These block the thread, since the caller holds a lock, so they add up to little. */
const PAUSES_MS = [5, 15, 40, 90, 150];

/** Renames a file over another. Windows refuses that while either is open elsewhere, as in a virus scanner. */
export function moveOver(from: string, to: string): void {
  if (process.platform === 'win32') retryWhileHeld(from, to);
  else renameSync(from, to);
}

function retryWhileHeld(from: string, to: string): void {
  const writtenAt = (): number | undefined => statSync(to, { throwIfNoEntry: false })?.mtimeMs;
  const before = writtenAt();
  for (const ms of [...PAUSES_MS, 0]) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    // Whoever held the file was saving it, and that must not be overwritten.
    if (writtenAt() !== before) break;
  }
  throw Object.assign(new Error(`${to} is open in another program`), { code: 'EBUSY', path: to });
}
