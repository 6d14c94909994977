import { join } from 'node:path';
import * as z from 'zod/mini';
import { stampOf } from '../../config/writing/replace.ts';
import { refuse } from '../../contract/problem.ts';
import { nearestName } from '../../system/nearest.ts';
import { format } from '../../system/stored.ts';

const LONGEST_NAME = 60;

export type SavedServer = {
  readonly name: string;
  readonly enabled: boolean;
  readonly on: readonly string[];
  readonly off: readonly string[];
  /** Where the server's tools were not known yet, what its lists said of all those that they did not name. */
  readonly rest?: boolean;
};

export type SavedSet = { readonly name: string; readonly servers: readonly SavedServer[] };

const sets = format<readonly SavedSet[]>(1, 'record', () =>
  z.array(
    z.object({
      name: z.string(),
      servers: z.array(
        z.object({ name: z.string(), enabled: z.boolean(), on: z.array(z.string()), off: z.array(z.string()) }),
      ),
    }),
  ),
);
/** Apart from the sets, so that applying one does not wait for all of them to be written again. */
const lastApplied = format<string | null>(1, 'cache', () => z.nullable(z.string()));

export function setsFile(dataFolder: string): string {
  return join(dataFolder, 'sets.json');
}

export function appliedFile(dataFolder: string): string {
  return join(dataFolder, 'applied-set.json');
}

let lastRead: { readonly stamp: string; readonly all: readonly SavedSet[] } | undefined;

/** Every switch has the sets compared again, so the file is parsed only when it has been replaced. */
export function readSets(dataFolder: string): readonly SavedSet[] {
  const file = setsFile(dataFolder);
  const stamp = `${file} ${stampOf(file)}`;
  if (lastRead?.stamp !== stamp) lastRead = { stamp, all: sets.read(file) ?? [] };
  return lastRead.all;
}

export async function updateSets(
  dataFolder: string,
  change: (all: readonly SavedSet[]) => readonly SavedSet[],
): Promise<void> {
  await sets.update(setsFile(dataFolder), (all = []) => change(all).toSorted((a, b) => a.name.localeCompare(b.name)));
}

export function readApplied(dataFolder: string): string | null {
  return lastApplied.read(appliedFile(dataFolder)) ?? null;
}

export function writeApplied(dataFolder: string, name: string | null): void {
  lastApplied.write(appliedFile(dataFolder), name);
}

export function setNamed(all: readonly SavedSet[], set: string): SavedSet {
  const found = all.find(({ name }) => name === set);
  if (found) return found;
  const nearest = nearestName(
    set,
    all.map(({ name }) => name),
  );
  return nearest ? refuse('unknown-set-near', { set, nearest }) : refuse('unknown-set', { set });
}

/** The name as it is kept, if none of the `others` has it. */
export function freeName(typed: string, others: readonly SavedSet[]): string {
  const set = typed.trim();
  if (set === '' || [...set].length > LONGEST_NAME || /[\p{Cc}\p{Bidi_Control}]/u.test(set)) {
    refuse('bad-set-name', { max: LONGEST_NAME });
  }
  return others.some(({ name }) => name === set) ? refuse('set-exists', { set }) : set;
}

/** Gives a renamed server its place in each set. A set goes by names, so the old one stays if it `isStillUsed`. */
export async function renameInSets(
  dataFolder: string,
  from: string,
  to: string,
  isStillUsed: () => boolean,
): Promise<void> {
  if (!readSets(dataFolder).some(({ servers }) => servers.some(({ name }) => name === from))) return;
  const names = isStillUsed() ? [from, to] : [to];
  const renamed = (servers: SavedSet['servers']): SavedSet['servers'] =>
    servers.every(({ name }) => name !== from)
      ? servers
      : servers
          .filter(({ name }) => name !== to)
          .flatMap((server) => (server.name === from ? names.map((name) => ({ ...server, name })) : server));
  await updateSets(dataFolder, (all) => all.map((set) => ({ ...set, servers: renamed(set.servers) })));
}
