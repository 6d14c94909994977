import { unlinkSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sweep, transientFile } from './leftovers.ts';

const CLAIM = 'lock';
const WAIT_MS = 30_000;

/**
 * Does synchronous work that no other Patchbay does in this folder meanwhile, or nothing if one is at it.
 * Each process files its own claim and then looks for others, so nobody ever has to take over a shared lock file.
 */
export function ifUnlocked<T>(folder: string, work: () => T): { readonly value: T } | undefined {
  const claim = transientFile(folder, CLAIM);
  writeFileSync(claim, '');
  try {
    return sweep(folder).includes(CLAIM) ? undefined : { value: work() };
  } finally {
    try {
      unlinkSync(claim);
    } catch {
      // Another process has swept it, say across a suspend, or will.
    }
  }
}

/** The milliseconds to wait after each try for a lock. They are random, so that two that gave way do not meet again. */
function* lockPauses(): Generator<number> {
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; ) yield 2 + 20 * Math.random();
}

/** `ifUnlocked`, after waiting for its turn without blocking the thread. Nothing if that never comes. */
export async function whenUnlocked<T>(folder: string, work: () => T): Promise<{ readonly value: T } | undefined> {
  for (const ms of lockPauses()) {
    const done = ifUnlocked(folder, work);
    if (done) return done;
    await sleep(ms);
  }
  return undefined;
}
