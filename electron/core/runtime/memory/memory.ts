import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isSameServer, keyOf, type ServerId } from '../../config/server.ts';
import { lazy } from '../../system/lazy.ts';
import { makeFolder } from '../../system/ownership.ts';
import type { PreferenceStore, ServerPreferences } from '../preferences.ts';
import { hasNamedFiles, partsNamed, preferencesNamed } from './by-name.ts';
import { fileNameFor, formats, type Part, type Parts, partNames } from './parts.ts';

/** All that is remembered of one server, as data. */
export type Recollection = { readonly preferences: ServerPreferences; readonly parts: Partial<Parts> };

export type ServerMemory = {
  read<P extends Part>(part: P): Parts[P] | undefined;
  write<P extends Part>(part: P, data: Parts[P]): void;
  preferences(): ServerPreferences;
  prefer(changes: (stored: ServerPreferences) => ServerPreferences): Promise<void>;
  all(): Recollection;
  /** Forgets whatever is not in the recollection. */
  replace(recollection: Recollection): Promise<void>;
};

/** The one way to what Patchbay remembers of a server. */
export type Memory = (server: ServerId) => ServerMemory;

export const NOTHING: Recollection = { preferences: {}, parts: {} };

export function isEmpty(table: object): boolean {
  return Object.values(table).every((value) => value === undefined);
}

function openServer(folder: string, stem: string, id: ServerId, store: PreferenceStore): ServerMemory {
  const fileOf = (part: Part): string => join(folder, `${stem}.${part}.json`);
  const read: ServerMemory['read'] = (part) => formats[part].read(fileOf(part));
  const write: ServerMemory['write'] = (part, data) => formats[part].write(fileOf(part), data);
  const isThis = ({ server }: { server: ServerId }): boolean => isSameServer(server, id);
  const preferences = (): ServerPreferences => store.get().servers?.find(isThis)?.preferences ?? {};

  const prefer: ServerMemory['prefer'] = (changes) =>
    store.update(({ servers = [] }) => {
      const stored = servers.find(isThis)?.preferences ?? {};
      const next = { ...stored, ...changes(stored) };
      const others = servers.filter((one) => !isThis(one));
      return { servers: isEmpty(next) ? others : [...others, { server: id, preferences: next }] };
    });

  return {
    read,
    write,
    preferences,
    prefer,
    all: () => ({ preferences: preferences(), parts: Object.fromEntries(partNames.map((part) => [part, read(part)])) }),
    async replace({ preferences: { manualStart, seeded, dismissed }, parts }) {
      const next = { manualStart, seeded, dismissed };
      const saved = isEmpty(next) && isEmpty(preferences()) ? undefined : prefer(() => next);
      for (const part of partNames) {
        const data = parts[part];
        if (data !== undefined) write(part, data);
        else if (existsSync(fileOf(part))) rmSync(fileOf(part));
      }
      await saved;
    },
  };
}

/** Preferences lie in `preferences.json`, which a running app watches; all else in files of the server's own. */
export function openMemory(dataFolder: string, store: PreferenceStore, onFault: (error: unknown) => void): Memory {
  const folder = join(dataFolder, 'servers');
  const opened = new Map<string, ServerMemory>();
  const mayMigrate = lazy(() => hasNamedFiles(dataFolder, store.get()));

  /** The mark outlives the server, so that one which is removed and added again starts with nothing. */
  async function migrate(memory: ServerMemory, name: string, mark: string): Promise<void> {
    if (!mayMigrate() || existsSync(mark)) return;
    const own = memory.all();
    const named = { preferences: preferencesNamed(store.get(), name), parts: partsNamed(dataFolder, name) };
    if (isEmpty(named.preferences) && isEmpty(named.parts)) return;
    await memory.replace({
      preferences: isEmpty(own.preferences) ? named.preferences : own.preferences,
      parts: isEmpty(own.parts) ? named.parts : own.parts,
    });
    makeFolder(folder, 0o700);
    writeFileSync(mark, '', { mode: 0o600 });
  }

  return (id) => {
    const known = opened.get(keyOf(id));
    if (known) return known;
    const stem = `${fileNameFor(id.file)}-${fileNameFor(id.name)}`;
    const memory = openServer(folder, stem, id, store);
    opened.set(keyOf(id), memory);
    migrate(memory, id.name, join(folder, `${stem}.migrated`)).catch(onFault);
    return memory;
  };
}
