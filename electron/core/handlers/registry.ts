import { ProblemError, refuse } from '../contract/problem.ts';
import type { Core } from '../core.ts';
import { foldersOf, holdBatch } from '../features/import/batches.ts';
import { type Published, pageShape, readPublished } from '../features/import/registry/entry.ts';
import {
  addressOf,
  cachedBodies,
  cancelRequest,
  fetchFromRegistry,
  OFFICIAL_ADDRESS,
  setAddress,
} from '../features/import/registry/source.ts';
import { describeEntry, offerOfEntry } from '../features/import/registry/ways.ts';
import type { Handlers } from './handler.ts';

const PAGE_SIZE = 30;

function readPage(body: unknown): { entries: Published[]; unreadable: number; nextCursor?: string } | undefined {
  const { data } = pageShape.safeParse(body);
  const rows = data?.servers ?? [];
  const entries = rows.flatMap((row) => readPublished(row) ?? []);
  if (!data || (rows.length > 0 && entries.length === 0)) return undefined;
  return { entries, unreadable: rows.length - entries.length, nextCursor: data.metadata?.nextCursor || undefined };
}

/** A version that was listed is taken from its page, so that choosing one is instant and works offline. */
async function entryNamed(core: Core, name: string, version = 'latest'): Promise<Published> {
  const isWanted = (entry: Published): boolean => entry.name === name && entry.version === version;
  for (const body of cachedBodies(core)) {
    const listed = readPage(body)?.entries.find(isWanted);
    if (listed) return listed;
  }
  try {
    const path = `servers/${encodeURIComponent(name)}/versions/${encodeURIComponent(version)}`;
    return (await fetchFromRegistry(core, path, readPublished)).value;
  } catch (error) {
    if (error instanceof ProblemError && error.problem.params.status === '404') {
      refuse('registry-unknown-entry', { name, version });
    }
    throw error;
  }
}

export const handlers: Handlers = {
  'registry.address'(core) {
    const address = addressOf(core);
    return { address, isDefault: address === OFFICIAL_ADDRESS };
  },

  'registry.setAddress': (core, { address }) => setAddress(core, address),

  'registry.cancel': cancelRequest,

  async 'registry.search'(core, { query, cursor, refresh }) {
    const search = query.trim();
    const wish = { limit: String(PAGE_SIZE), version: 'latest', ...(search && { search }), ...(cursor && { cursor }) };
    const { value, at, offline } = await fetchFromRegistry(
      core,
      `servers?${new URLSearchParams(wish)}`,
      readPage,
      refresh,
    );
    return {
      // The registry deletes spam and malware.
      entries: value.entries.filter(({ status }) => status !== 'deleted').map(describeEntry),
      unreadable: value.unreadable,
      nextCursor: value.nextCursor === cursor ? undefined : value.nextCursor,
      fetchedAt: at,
      offline,
    };
  },

  async 'registry.choose'(core, { name, version, way }) {
    const entry = await entryNamed(core, name, version);
    if (entry.status === 'deleted') refuse('registry-deleted', { name });
    return holdBatch(core, [offerOfEntry(entry, way, foldersOf(core))]);
  },
};
