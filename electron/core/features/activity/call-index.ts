import { join } from 'node:path';
import { fileNameFor } from '../../runtime/memory/parts.ts';
import { createLineReader } from './lines.ts';
import { loadThreads, shardOf, storeShard } from './shards.ts';
import { type Call, listThreads, readThread, type Thread, type ThreadFile } from './threads.ts';

/** What is known of the threads of one Codex home. */
export type CallIndex = {
  readonly codexHome: string;
  /** The same list until a thread changes. */
  threads(): readonly Thread[];
  fileOf(thread: string): string | undefined;
  /** Joins the reading that is under way, if there is one. */
  catchUp(): Promise<void>;
  /** Reads only if nothing has been read yet. */
  catchUpOnce(): Promise<void>;
  progress(): number;
  /** Ends the reading, and stores nothing more. */
  close(): void;
};

export function indexFolder(dataFolder: string): string {
  return join(dataFolder, 'activity');
}

/** Each call once: an older Codex copies a thread's records into its forks and subagents, with new times. */
export function distinctCalls(threads: readonly Thread[]): { thread: string; call: Call }[] {
  const forks = threads.filter(({ isFork }) => isFork).sort((a, b) => (a.began ?? 0) - (b.began ?? 0));
  const idsInForks = new Set(forks.flatMap(({ calls }) => calls.map(({ id }) => id)));
  const seen = new Set<string>();
  const distinct: { thread: string; call: Call }[] = [];
  for (const { name, calls, isFork } of [...threads.filter(({ isFork }) => !isFork), ...forks]) {
    for (const call of calls) {
      // Some providers reuse ids, but two calls do not take the same number of nanoseconds.
      const key = idsInForks.has(call.id) && `${call.id} ${call.ms} ${call.tool}`;
      if (!(isFork && key && seen.has(key))) distinct.push({ thread: name, call });
      if (key) seen.add(key);
    }
  }
  return distinct;
}

export function openCallIndex(dataFolder: string, codexHome: string, onFault: (error: unknown) => void): CallIndex {
  const folder = join(indexFolder(dataFolder), fileNameFor(codexHome));
  let threads = loadThreads(folder);
  let files = new Map<string, ThreadFile>();
  let reading: Promise<void> | undefined;
  let hasRead = false;
  let progress = 0;
  let isClosed = false;

  /** The figures do not depend on it: what is not stored is read again next time. */
  function store(shard: string): void {
    const own = threads.filter(({ name }) => shardOf(name) === shard);
    try {
      storeShard(join(folder, shard), own);
    } catch (error) {
      onFault(error);
    }
  }

  async function read(): Promise<void> {
    const reader = createLineReader();
    progress = 0;
    files = await listThreads(codexHome, reader);
    const known = new Map(threads.map((thread) => [thread.name, thread]));
    const changed = [...known.keys()].filter((name) => !files.has(name));
    for (const name of changed) known.delete(name);
    const stale = [...files.values()].filter(
      ({ name, inode, size }) => known.get(name)?.inode !== inode || known.get(name)?.size !== size,
    );
    const bytes = stale.reduce((sum, { size }) => sum + size, 1);
    for (const file of stale) {
      if (isClosed) return;
      const before = known.get(file.name);
      const thread = await readThread(reader, file, before);
      progress += file.size / bytes;
      if (thread.inode === before?.inode && thread.size === before.size) continue;
      known.set(file.name, thread);
      changed.push(file.name);
    }
    if (changed.length > 0) threads = [...known.values()];
    hasRead = true;
    for (const shard of new Set(changed.map(shardOf))) {
      await reader.giveWay();
      if (!isClosed) store(shard);
    }
  }

  function catchUp(): Promise<void> {
    reading ??= read().finally(() => {
      reading = undefined;
    });
    return reading;
  }

  return {
    codexHome,
    threads: () => threads,
    fileOf: (thread) => files.get(thread)?.file,
    catchUp,
    catchUpOnce: async () => (hasRead ? undefined : catchUp()),
    progress: () => progress,
    close() {
      isClosed = true;
    },
  };
}
