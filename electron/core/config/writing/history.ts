import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../../contract/outcome.ts';
import { format } from '../../stored.ts';

const MAX_ENTRIES = 500;
const MAX_BYTES = 32 * 2 ** 20;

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
};

export type History = {
  record(entry: Omit<Entry, 'id' | 'at'>): string;
  drop(id: string): void;
  get(id: string): Entry | undefined;
  /** Newest first, each with whether a later entry has taken it back. */
  walk(): Generator<Entry & { readonly reverted: boolean }>;
};

/** A repair, or the undoing of one. Only these may start from a config that Codex cannot load, or end in one. */
export function isRepair({ change }: Pick<Entry, 'change'>): boolean {
  return change.key === 'change.repaired' || change.key === 'change.restored';
}

const stored = format<Entry<string> & { readonly codexHome: string }>(1, 'record');

function recode<From, To>(revisions: readonly Revision<From>[], code: (bytes: From) => To): Revision<To>[] {
  const either = (bytes: From | null): To | null => (bytes === null ? null : code(bytes));
  return revisions.map(({ file, before, after }) => ({ file, before: either(before), after: either(after) }));
}

/** The edits made under one Codex home, a numbered file each. */
export function openHistory(dataFolder: string, codexHome: string): History {
  const folder = join(dataFolder, 'history');
  const fileOf = (id: string | number): string => join(folder, `${id}.json`);

  function newestFirst(): number[] {
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names.flatMap((name) => (/^\d+\.json$/.test(name) ? Number.parseInt(name, 10) : [])).sort((a, b) => b - a);
  }

  function prune(ids: readonly number[]): void {
    let bytes = 0;
    for (const [index, id] of ids.entries()) {
      if (index + 1 >= MAX_ENTRIES || bytes > MAX_BYTES) rmSync(fileOf(id), { force: true });
      else bytes += statSync(fileOf(id), { throwIfNoEntry: false })?.size ?? 0;
    }
  }

  function get(id: string): Entry | undefined {
    const entry = /^\d+$/.test(id) ? stored.read(fileOf(id)) : undefined;
    if (entry?.codexHome !== codexHome) return undefined;
    return { ...entry, revisions: recode(entry.revisions, (text) => Buffer.from(text, 'base64')) };
  }

  return {
    get,
    record(entry) {
      const earlier = newestFirst();
      const id = String((earlier[0] ?? 0) + 1);
      const revisions = recode(entry.revisions, (bytes) => bytes.toString('base64'));
      stored.write(fileOf(id), { ...entry, id, at: Date.now(), codexHome, revisions });
      prune(earlier);
      return id;
    },
    drop: (id) => rmSync(fileOf(id), { force: true }),
    *walk() {
      const takenBack = new Set<string | undefined>();
      for (const id of newestFirst()) {
        const entry = get(String(id));
        if (!entry) continue;
        const reverted = takenBack.has(entry.id);
        if (!reverted) takenBack.add(entry.reverts);
        yield { ...entry, reverted };
      }
    },
  };
}
