import type { Order } from '../../contract/commands/test-calls.ts';
import { stringifyExact } from '../../contract/exact-json.ts';
import type { Block } from '../../contract/test-calls.ts';
import { type Fields, isFields } from '../../mcp/peer.ts';

/** A block whose content is put together only when it is asked for. */
export type LazyBlock = Omit<Block, 'bytes'> & { content(): string };

const LABEL_LENGTH = 2000;
const MEDIA_TYPE = /^(image|audio)\/[\w.+-]+(?:; ?[\w-]+=[\w.-]+)*$/;

export function fieldsIn(list: unknown): Fields[] {
  return Array.isArray(list) ? list.filter(isFields) : [];
}

export function label(value: unknown): string | undefined {
  return typeof value === 'string' ? value.slice(0, LABEL_LENGTH) : undefined;
}

export function isEncoded({ kind }: Pick<Block, 'kind'>): boolean {
  return kind === 'image' || kind === 'audio' || kind === 'binary';
}

function asJson(value: unknown): LazyBlock {
  return { kind: 'structured', content: () => stringifyExact(value, 2) };
}

/** The window makes a `data:` address of the type, so anything but a plain image or audio type counts as binary. */
function encoded(data: string, type: unknown): LazyBlock {
  const mimeType = label(type);
  const kind = MEDIA_TYPE.exec(mimeType ?? '')?.[1] as 'image' | 'audio' | undefined;
  return { kind: kind ?? 'binary', mimeType, content: () => data };
}

function fromResource(resource: Fields): LazyBlock {
  const { uri, mimeType, text, blob } = resource;
  if (typeof text === 'string')
    return { kind: 'text', uri: label(uri), mimeType: label(mimeType), content: () => text };
  return typeof blob === 'string' ? { ...encoded(blob, mimeType), uri: label(uri) } : asJson(resource);
}

function fromContent(block: Fields): LazyBlock {
  const { type, text, data, resource, name, uri, mimeType } = block;
  if (type === 'text' && typeof text === 'string') return { kind: 'text', content: () => text };
  if (typeof data === 'string') return encoded(data, mimeType);
  if (type === 'resource' && isFields(resource)) return fromResource(resource);
  if (type !== 'resource_link') return asJson(block);
  return { kind: 'link', name: label(name), uri: label(uri), mimeType: label(mimeType), content: () => '' };
}

export function blocksIn(kind: Order['kind'], { content, structuredContent, contents, messages }: Fields): LazyBlock[] {
  switch (kind) {
    case 'tool':
      return [...fieldsIn(content).map(fromContent), ...(structuredContent == null ? [] : [asJson(structuredContent)])];
    case 'resource':
      return fieldsIn(contents).map(fromResource);
    case 'prompt':
      return fieldsIn(messages).flatMap(({ role, content: said }) =>
        fieldsIn([said].flat()).map((block) => ({ ...fromContent(block), role: label(role) })),
      );
  }
}
