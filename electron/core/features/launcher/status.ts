import { closeSync, constants, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { version } from '../../../../package.json' with { type: 'json' };
import { sharingFolder } from '../../config/wrappers/launcher.ts';
import type { SharedCopy } from '../../contract/launcher.ts';
import { format } from '../../system/stored.ts';

export type CopyRecord = Omit<SharedCopy, 'memoryBytes'> & { readonly server: string };

/** What the hub tells the window and the CLI, which may be other processes. */
type HubStatus = {
  readonly pid: number;
  readonly version?: string;
  readonly codexHome: string;
  readonly copies: readonly CopyRecord[];
  /** The name of each client's server. */
  readonly attached?: readonly string[];
};

const statuses = format<HubStatus>(1, 'cache', () =>
  z.object({ pid: z.number(), copies: z.array(z.object({ server: z.string() })) }),
);

/** What other processes can ask of the hub. The first two are about one server's copies. */
export const ORDERS = ['restart', 'probe', 'leave'] as const;
export type Order = (typeof ORDERS)[number];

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

export function writeStatus(dataFolder: string, status: Omit<HubStatus, 'pid' | 'version'>): void {
  statuses.write(statusFile(dataFolder), { ...status, pid: process.pid, version });
}

/** The hub touches this file when it has stored a new list or a failure. */
export function newsFile(dataFolder: string): string {
  return join(sharingFolder(dataFolder), 'news');
}

export function announceNews(dataFolder: string): void {
  writeFileSync(newsFile(dataFolder), `${Date.now()}\n`, { mode: 0o600 });
}

/** Without a hub, nobody hears it. */
export function tellHub(dataFolder: string, order: Order, server = ''): void {
  const door = openSync(join(sharingFolder(dataFolder), 'door'), constants.O_RDWR | constants.O_NONBLOCK);
  try {
    writeFileSync(door, `${order} ${server.replaceAll('\n', ' ')}\n`);
  } finally {
    closeSync(door);
  }
}
