import { stringifyExact, stringifyRounded } from '../../contract/exact-json.ts';
import { type Fields, isFields } from '../../mcp/peer.ts';

/** Codex reads a result into fixed structures, so it passes on only these fields, and in this order. */
const FIELDS = {
  block: [
    'type',
    'text',
    'data',
    'uri',
    'name',
    'title',
    'description',
    'mimeType',
    'size',
    'icons',
    'resource',
    '_meta',
    'annotations',
  ],
  resource: ['uri', 'mimeType', 'text', 'blob', '_meta'],
  annotations: ['audience', 'priority', 'lastModified'],
};

function retold(value: Fields, kind: keyof typeof FIELDS): Fields {
  const present = FIELDS[kind].filter((key) => value[key] != null);
  return Object.fromEntries(
    present.map((key) => {
      const field = value[key];
      return [key, (key === 'resource' || key === 'annotations') && isFields(field) ? retold(field, key) : field];
    }),
  );
}

function blocksOf({ content }: Readonly<Fields>): Fields[] {
  return Array.isArray(content) ? content.filter(isFields).map((block) => retold(block, 'block')) : [];
}

/** The text parts of a direct call's output. Images and sound travel beside them, and other blocks become JSON. */
export function textParts(result: Readonly<Fields>): string[] {
  return blocksOf(result)
    .filter(({ type }) => type !== 'image' && type !== 'audio')
    .map((block) => (block.type === 'text' && typeof block.text === 'string' ? block.text : stringifyExact(block)))
    .filter((text) => text !== '');
}

/** What a script prints when it prints the result whole. Being JavaScript, it rounds long numbers. */
export function printed(result: Readonly<Fields>): string {
  const { structuredContent, isError } = result;
  return stringifyRounded({ content: blocksOf(result), structuredContent, isError });
}
