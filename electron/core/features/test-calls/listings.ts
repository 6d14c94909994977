import { problemOf } from '../../contract/problem.ts';
import type { Listing, Prompt, Resource } from '../../contract/test-calls.ts';
import { type Fields, METHOD_NOT_FOUND } from '../../mcp/peer.ts';
import { fieldsIn, label } from './blocks.ts';
import type { Options } from './ready.ts';
import { started } from './ready.ts';

type Asked = { readonly server: string; readonly start?: boolean };
type Source<Item> = { readonly method: string; readonly key: string; read(sent: Fields): Item };

const MAX_PAGES = 100;
const MAX_ITEMS = 5000;

function listed({ name, description }: Fields): { name: string; description: string } {
  return { name: label(name) ?? '', description: label(description) ?? '' };
}

function resource(sent: Fields, uri: unknown, isTemplate: boolean): Resource {
  return { ...listed(sent), uri: typeof uri === 'string' ? uri : '', isTemplate, mimeType: label(sent.mimeType) };
}

function prompt(sent: Fields): Prompt {
  const asked = fieldsIn(sent.arguments).map((one) => ({ ...listed(one), required: one.required === true }));
  return { ...listed(sent), arguments: asked };
}

/** Many servers have resources and no templates, or the reverse, and then know only one of the two methods. */
function noneIfUnknown(error: unknown): Fields {
  if (problemOf(error).params.code === METHOD_NOT_FOUND) return {};
  throw error;
}

async function list<Item>(
  options: Options,
  { server, start }: Asked,
  capability: string,
  sources: readonly Source<Item>[],
): Promise<Listing<Item>> {
  const supervisor = await options.supervisor();
  const catalogue = start ? await started(options, server) : supervisor.catalogue(server);
  if (catalogue && !catalogue.capabilities[capability]) return { kind: 'listed', items: [], isCut: false };
  if (supervisor.status(server).state !== 'ready') return { kind: 'stopped' };

  let items: Item[] = [];
  let isCut = false;
  for (const { method, key, read } of sources) {
    const cursors = new Set<unknown>();
    let cursor: unknown;
    do {
      cursors.add(cursor);
      const page = await supervisor.request(server, method, { cursor }).catch(noneIfUnknown);
      items = items.concat(fieldsIn(page[key]).map(read));
      cursor = page.nextCursor ?? undefined;
    } while (!cursors.has(cursor) && cursors.size < MAX_PAGES && items.length < MAX_ITEMS);
    isCut ||= cursor !== undefined;
  }
  return { kind: 'listed', items: items.slice(0, MAX_ITEMS), isCut: isCut || items.length > MAX_ITEMS };
}

export function listResources(options: Options, asked: Asked): Promise<Listing<Resource>> {
  return list(options, asked, 'resources', [
    {
      method: 'resources/templates/list',
      key: 'resourceTemplates',
      read: (sent) => resource(sent, sent.uriTemplate, true),
    },
    { method: 'resources/list', key: 'resources', read: (sent) => resource(sent, sent.uri, false) },
  ]);
}

export function listPrompts(options: Options, asked: Asked): Promise<Listing<Prompt>> {
  return list(options, asked, 'prompts', [{ method: 'prompts/list', key: 'prompts', read: prompt }]);
}
