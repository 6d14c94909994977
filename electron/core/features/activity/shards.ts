// How the index is stored: one file for each month's threads, so that a new call rewrites little.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { CallStatus } from '../../contract/activity.ts';
import { format } from '../../system/stored.ts';
import type { Call, Thread } from './threads.ts';

/** Each command loads all calls, and rows are a third of the size of objects. No `folder` means the thread's. */
type Row = [
  id: string,
  offset: number,
  server: string,
  tool: string,
  at: number,
  ms: number,
  status: CallStatus,
  tokens: number,
  modelTokens: number | null,
  isCut: 0 | 1,
  folder?: string,
];
type StoredThread = Omit<Thread, 'calls'> & { calls: Row[] };

function isThread(value: Partial<StoredThread> | null): boolean {
  return typeof value?.name === 'string' && Array.isArray(value.calls) && value.calls.every(Array.isArray);
}

const shards = format<StoredThread[]>(1, 'cache', () =>
  z.custom((threads) => Array.isArray(threads) && threads.every(isThread)),
);

function rowOf(call: Call, thread: Thread): Row {
  const { id, offset, server, tool, at, ms, status, tokens, modelTokens = null, isCut, folder } = call;
  const row: Row = [id, offset, server, tool, at, ms, status, tokens, modelTokens, isCut ? 1 : 0];
  if (folder !== thread.folder) row.push(folder);
  return row;
}

function callOf(row: Row, thread: StoredThread): Call {
  return {
    id: row[0],
    offset: row[1],
    server: row[2],
    tool: row[3],
    at: row[4],
    ms: row[5],
    status: row[6],
    tokens: row[7],
    modelTokens: row[8] ?? undefined,
    isCut: row[9] === 1,
    folder: row[10] ?? thread.folder,
  };
}

export function shardOf(thread: string): string {
  return `${/\d{4}-\d\d/.exec(thread)?.[0] ?? 'other'}.json`;
}

export function loadThreads(folder: string): Thread[] {
  const files = existsSync(`${folder}/`) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  return files
    .flatMap((file) => shards.read(join(folder, file)) ?? [])
    .map((thread) => ({ ...thread, calls: thread.calls.map((row) => callOf(row, thread)) }));
}

export function storeShard(file: string, threads: readonly Thread[]): void {
  const stored = threads.map((thread) => ({ ...thread, calls: thread.calls.map((call) => rowOf(call, thread)) }));
  if (stored.length > 0) shards.write(file, stored);
  else rmSync(file, { force: true });
}
