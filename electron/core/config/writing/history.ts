import { accessSync, constants, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Change } from '../../contract/outcome.ts';
import { sweep } from '../../system/leftovers.ts';
import { makeFolder } from '../../system/ownership.ts';
import { format, setAside } from '../../system/stored.ts';
import { writing } from './replace.ts';
import { withoutUntouched, withUntouched } from './untouched-lines.ts';

const MAX_ENTRIES = 500;
const MAX_BYTES = 32 * 2 ** 20;
const WEIGH_EVERY = 16;

/** A file before and after an edit. Null means that it did not exist. */
export type Revision<Bytes = Buffer> = {
  readonly file: string;
  readonly before: Bytes | null;
  readonly after: Bytes | null;
};

export type Entry<Bytes = Buffer> = {
  readonly id: string;
  readonly at: number;
  readonly change: Change;
  /** The entry that this one takes back. */
  readonly reverts?: string;
  readonly revisions: readonly Revision<Bytes>[];
  /** The folders that were made for its files. */
  readonly madeFolders?: readonly string[];
  /** What Patchbay remembered of the servers that the edit removed. */
  readonly forgotten?: readonly unknown[];
  /** What happened to a set. Such an entry has no revisions. */
  readonly setStep?: unknown;
};

/** An edit that is on record but not yet in history, which it enters only once its files are written. */
export type Pending = {
  readonly file: string;
  readonly revisions: readonly Revision[];
  /** Returns the id of its entry. */
  confirm(): string;
  /** Does nothing once it is confirmed. */
  withdraw(): void;
};

export type History = {
  announce(entry: Omit<Entry, 'id' | 'at'>): Pending;
  pending(): Pending[];
  /** Stores an entry anew, in its own place. */
  replace(entry: Entry): void;
  get(id: string): Entry | undefined;
  /** Newest first, each with whether a later entry has taken it back. */
  walk(): Generator<Entry & { readonly reverted: boolean }>;
};

/** A repair, or the undoing of one. Only these may start from a config that Codex cannot load, or end in one. */
export function isRepair({ change }: Pick<Entry, 'change'>): boolean {
  return change.key === 'change.repaired' || change.key === 'change.restored';
}

const stored = format<Omit<Entry<string>, 'id'> & { readonly codexHome: string }>(1, 'record', () =>
  z.object({
    at: z.number(),
    codexHome: z.string(),
    change: z.object({ key: z.string(), params: z.object({}) }),
    revisions: z.array(z.object({ file: z.string(), before: z.nullable(z.string()), after: z.nullable(z.string()) })),
  }),
);

function isFolder(path: string): boolean | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory();
  } catch {
    return undefined;
  }
}

/** The numbers of a folder's numbered files, highest first. */
function numbersIn(folder: string): number[] {
  const names = isFolder(folder) ? readdirSync(folder) : [];
  return names.flatMap((name) => (/^\d+\.json$/.test(name) ? Number.parseInt(name, 10) : [])).sort((a, b) => b - a);
}

function recode<From, To>(revisions: readonly Revision<From>[], code: (bytes: From) => To): Revision<To>[] {
  const either = (bytes: From | null): To | null => (bytes === null ? null : code(bytes));
  return revisions.map(({ file, before, after }) => ({ file, before: either(before), after: either(after) }));
}

/** The edits made under one Codex home, a numbered file each. */
export function openHistory(dataFolder: string, codexHome: string): History {
  const folder = join(dataFolder, 'history');
  const fileOf = (id: string | number): string => join(folder, `${id}.json`);
  const pendingFolder = join(dataFolder, 'pending');
  const pendingFile = (pid: number): string => join(pendingFolder, `${pid}.json`);

  /** Weighing every entry takes longer than the edit. Small ones add little, so they are weighed now and then. */
  function prune(newest: number, earlier: readonly number[]): void {
    const sizeOf = (id: number): number => statSync(fileOf(id), { throwIfNoEntry: false })?.size ?? 0;
    const weighs = newest % WEIGH_EVERY === 0 || sizeOf(newest) > MAX_BYTES / MAX_ENTRIES;
    let bytes = 0;
    for (const [index, id] of earlier.entries()) {
      if (index + 1 >= MAX_ENTRIES || bytes > MAX_BYTES) rmSync(fileOf(id), { force: true, recursive: true });
      else if (weighs) bytes += sizeOf(id);
    }
  }

  function read(file: string): Omit<Entry, 'id'> | undefined {
    const entry = stored.read(file);
    if (entry?.codexHome !== codexHome) return undefined;
    return { ...entry, revisions: recode(entry.revisions, (text) => Buffer.from(text, 'base64')).map(withUntouched) };
  }

  function write(file: string, entry: Omit<Entry, 'id'>): void {
    const revisions = recode(entry.revisions.map(withoutUntouched), (bytes) => bytes.toString('base64'));
    stored.write(file, { ...entry, codexHome, revisions });
  }

  function get(id: string): Entry | undefined {
    const entry = /^\d+$/.test(id) ? read(fileOf(id)) : undefined;
    return entry && { ...entry, id };
  }

  function pendingAt(file: string, revisions: readonly Revision[]): Pending {
    function confirm(): string {
      const earlier = numbersIn(folder);
      const id = (earlier[0] ?? 0) + 1;
      renameSync(file, fileOf(id));
      prune(id, earlier);
      return String(id);
    }
    return { file, revisions, confirm, withdraw: () => rmSync(file, { force: true }) };
  }

  return {
    get,
    announce(entry) {
      const file = pendingFile(process.pid);
      writing(folder, () => {
        for (const path of [folder, pendingFolder]) if (isFolder(path) === false) setAside(path);
        makeFolder(folder, 0o700);
        // Confirming comes after the files have changed, when it is too late to refuse.
        accessSync(folder, constants.W_OK);
        write(file, { ...entry, at: Date.now() });
      });
      return pendingAt(file, entry.revisions);
    },
    pending() {
      if (isFolder(pendingFolder)) sweep(pendingFolder);
      return numbersIn(pendingFolder)
        .map(pendingFile)
        .flatMap((file) => {
          const entry = read(file);
          return entry ? pendingAt(file, entry.revisions) : [];
        });
    },
    replace: ({ id, ...entry }) => write(fileOf(id), entry),
    *walk() {
      const takenBack = new Set<string | undefined>();
      for (const id of numbersIn(folder)) {
        const entry = get(String(id));
        if (!entry) continue;
        const reverted = takenBack.has(entry.id);
        if (!reverted) takenBack.add(entry.reverts);
        yield { ...entry, reverted };
      }
    },
  };
}
