import type { KeyPath } from '../../../electron/core/contract/problem.ts';
import type { Json } from '../../../electron/core/contract/reports.ts';
import { type Base, changesOf, type Draft, isNameValueTable, keysOfServer } from '../settings/draft.ts';

export type Settings = Record<string, Json>;

/** Nothing is saved yet, so all of a new server is in its draft. */
export const blankServer: Base = { keys: keysOfServer, saved: [], scope: 'effective', transport: 'stdio' };

export function draftOf(settings: Readonly<Settings>): Draft {
  const entries = keysOfServer.flatMap((key) => {
    const value = key.path.reduce<Json | undefined>((table, name) => (table as Settings | undefined)?.[name], settings);
    if (value === undefined || key.kind === 'table') return [];
    return { path: key.path, value: isNameValueTable(key) ? Object.entries(value as Settings) : value };
  });
  return { transport: 'url' in settings ? 'streamable_http' : undefined, entries };
}

function withValue(table: Settings, [key = '', ...rest]: KeyPath, value: Json): Settings {
  return { ...table, [key]: rest.length > 0 ? withValue((table[key] ?? {}) as Settings, rest, value) : value };
}

export function settingsOf(draft: Draft): Settings {
  return changesOf(blankServer, draft).reduce((table, { path, value = null }) => withValue(table, path, value), {});
}
