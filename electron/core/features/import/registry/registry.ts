import type { CommandName, Handlers } from '../../../contract/commands/index.ts';
import { ProblemError, refuse } from '../../../contract/problem.ts';
import type { Workspace } from '../../../runtime/workspace/workspace.ts';
import type { Batches } from '../batches.ts';
import type { Folders } from '../offer.ts';
import { type Published, pageShape, readPublished } from './entry.ts';
import { addressOf, cachedBodies, fetchFromRegistry, OFFICIAL_ADDRESS, setAddress } from './source.ts';
import { describeEntry, offerOfEntry } from './ways.ts';

type RegistryHandlers = Pick<Handlers<'import'>, Extract<CommandName, `import.registry.${string}`>>;

type Options = {
  readonly workspace: Workspace;
  readonly dataFolder: string;
  readonly batches: Batches;
  folders(): Folders;
};

const PAGE_SIZE = 30;

function readPage(body: unknown): { entries: Published[]; unreadable: number; nextCursor?: string } | undefined {
  const { data } = pageShape.safeParse(body);
  const rows = data?.servers ?? [];
  const entries = rows.flatMap((row) => readPublished(row) ?? []);
  if (!data || (rows.length > 0 && entries.length === 0)) return undefined;
  return { entries, unreadable: rows.length - entries.length, nextCursor: data.metadata?.nextCursor || undefined };
}

export function createRegistry(options: Options): RegistryHandlers {
  const { dataFolder, batches, folders } = options;
  let request: AbortController | undefined;

  /** Cancels the request before it. */
  function nextRequest(): AbortController {
    request?.abort();
    request = new AbortController();
    return request;
  }

  /** A version that was listed is taken from its page, so that choosing one is instant and works offline. */
  async function entryNamed(name: string, version = 'latest'): Promise<Published> {
    const isWanted = (entry: Published): boolean => entry.name === name && entry.version === version;
    for (const body of cachedBodies(dataFolder)) {
      const listed = readPage(body)?.entries.find(isWanted);
      if (listed) return listed;
    }
    try {
      const path = `servers/${encodeURIComponent(name)}/versions/${encodeURIComponent(version)}`;
      return (await fetchFromRegistry(options, nextRequest(), path, readPublished)).value;
    } catch (error) {
      if (error instanceof ProblemError && error.problem.params.status === '404') {
        refuse('registry-unknown-entry', { name, version });
      }
      throw error;
    }
  }

  return {
    'import.registry.address'() {
      const address = addressOf(dataFolder);
      return { address, isDefault: address === OFFICIAL_ADDRESS };
    },

    'import.registry.setAddress': ({ address }) => setAddress(dataFolder, address),

    'import.registry.cancel': () => request?.abort(),

    async 'import.registry.search'({ query, cursor, refresh }) {
      const search = query.trim();
      const parameters = {
        limit: String(PAGE_SIZE),
        version: 'latest',
        ...(search && { search }),
        ...(cursor && { cursor }),
      };
      const { value, at, offline } = await fetchFromRegistry(
        options,
        nextRequest(),
        `servers?${new URLSearchParams(parameters)}`,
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

    async 'import.registry.choose'({ name, version, way }) {
      const entry = await entryNamed(name, version);
      if (entry.status === 'deleted') refuse('registry-deleted', { name });
      return batches.hold('registry', [offerOfEntry(entry, way, folders())]);
    },
  };
}
