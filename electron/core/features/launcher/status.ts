import { closeSync, constants, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { sharingFolder } from '../../config/wrappers/launcher.ts';
import type { SharedCopy } from '../../contract/launcher.ts';
import { format } from '../../system/stored.ts';

export type CopyRecord = Omit<SharedCopy, 'memoryBytes'> & { readonly server: string };

/** What the hub tells the window and the CLI, which may be other processes. */
type HubStatus = { readonly pid: number; readonly copies: readonly CopyRecord[] };

const statuses = format<HubStatus>(1, 'cache', () =>
  z.object({ pid: z.number(), copies: z.array(z.object({ server: z.string() })) }),
);

export const RESTART = 'restart ';

function statusFile(dataFolder: string): string {
  return join(sharingFolder(dataFolder), 'status.json');
}

/** A hub holds the `life` FIFO open and never writes. The system closes it however the hub ends. */
export function isServed(dataFolder: string): boolean {
  let life: number | undefined;
  try {
    life = openSync(join(sharingFolder(dataFolder), 'life'), constants.O_RDONLY | constants.O_NONBLOCK);
    readSync(life, Buffer.alloc(1));
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EAGAIN';
  } finally {
    if (life !== undefined) closeSync(life);
  }
}

/** Null while no hub runs. */
export function readStatus(dataFolder: string): HubStatus | null {
  return (isServed(dataFolder) && statuses.read(statusFile(dataFolder))) || null;
}

export function writeStatus(dataFolder: string, copies: readonly CopyRecord[]): void {
  statuses.write(statusFile(dataFolder), { pid: process.pid, copies });
}

/** Needs a hub that runs. */
export function askForRestart(dataFolder: string, server: string): void {
  const door = openSync(join(sharingFolder(dataFolder), 'door'), constants.O_WRONLY | constants.O_NONBLOCK);
  writeFileSync(door, `${RESTART}${server.replaceAll('\n', ' ')}\n`);
  closeSync(door);
}
