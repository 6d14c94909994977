import { join } from 'node:path';
import * as z from 'zod/mini';
import type { PendingCounts } from '../../contract/commands/changes.ts';
import { format } from '../../system/stored.ts';

/** One small file for all servers, so that their badges cost a launch no catalogue. */
const stored = format<PendingCounts>(1, 'cache', () => z.array(z.tuple([z.string(), z.number()])));

function fileIn(dataFolder: string): string {
  return join(dataFolder, 'tool-changes', 'pending.json');
}

export function readPending(dataFolder: string): PendingCounts {
  return stored.read(fileIn(dataFolder)) ?? [];
}

/** Says whether the count is news. */
export function notePending(dataFolder: string, server: string, count: number): boolean {
  const counts = new Map(readPending(dataFolder));
  if ((counts.get(server) ?? 0) === count) return false;
  if (count > 0) counts.set(server, count);
  else counts.delete(server);
  stored.write(fileIn(dataFolder), [...counts]);
  return true;
}
