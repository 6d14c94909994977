// Patchbay 0.1 kept everything under a server's name alone. Nothing says which file that server was in, so each server
// of that name takes a copy when it is first seen, and the old files stay for those that have not been seen yet.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Catalogue } from '../../mcp/catalogue.ts';
import { format } from '../../system/stored.ts';
import type { Preferences, ServerPreferences } from '../preferences.ts';
import { hashOf } from './fingerprints.ts';
import { catalogueShape, fileNameFor, formats, type Parts } from './parts.ts';

type Named<T> = readonly (T & { readonly server: string })[];

const catalogues = format<Catalogue>(1, 'cache', catalogueShape);

function pairIn<T>(file: string, name: string, value: z.ZodMiniType<T>): T | undefined {
  const pairs = format<[string, T][]>(1, 'cache', () => z.array(z.tuple([z.string(), value])));
  return new Map(pairs.read(file)).get(name);
}

function rowsIn<T>(file: string, name: string): Named<T> {
  const rows = format<Named<T>>(1, 'cache', () => z.array(z.object({ server: z.string() })));
  return rows.read(file)?.filter(({ server }) => server === name) ?? [];
}

export function hasNamedFiles(dataFolder: string, { neverAutoStart, seeding }: Preferences): boolean {
  if (neverAutoStart || seeding || existsSync(join(dataFolder, 'tool-changes'))) return true;
  const folder = join(dataFolder, 'servers');
  return existsSync(`${folder}/`) && readdirSync(folder).some((file) => /^\w+\.results\.json$/.test(file));
}

export function preferencesNamed({ neverAutoStart, seeding }: Preferences, name: string): ServerPreferences {
  return {
    manualStart: neverAutoStart?.includes(name) || undefined,
    seeded: seeding?.find(({ server }) => server === name)?.seen,
  };
}

export function partsNamed(dataFolder: string, name: string): Partial<Parts> {
  const at = (...path: string[]): string => join(dataFolder, ...path);
  const summary = formats.results.read(at('servers', `${fileNameFor(name)}.results.json`));
  const catalogue = catalogues.read(at('servers', `${fileNameFor(name)}.catalogue.json`));
  // A catalogue did not say who offered it. The last start that succeeded did, unless a later one has replaced it.
  const [latest] = summary?.results ?? [];
  const offeredBy = latest?.result.status === 'ready' ? latest.launch : '';
  const failure = pairIn(at('notified.json'), name, z.string());
  const changes = pairIn(at('tool-changes', 'notified.json'), name, z.array(z.string()));
  const tested = rowsIn<Parts['arguments'][number]>(at('arguments.json'), name);
  return {
    results: summary && { ...summary, outline: summary.outline && { ...summary.outline, offeredBy } },
    catalogue: catalogue && { offeredBy, catalogue },
    accepted: formats.accepted.read(at('tool-changes', `${hashOf(name, 'hex').slice(0, 32)}.json`)),
    pending: pairIn(at('tool-changes', 'pending.json'), name, z.number()),
    told: failure || changes ? { failure: failure ? [failure] : [], changes } : undefined,
    arguments: tested.length > 0 ? tested.map(({ tool, args }) => ({ tool, args })) : undefined,
  };
}
