import { type Fields, isFields } from '../../mcp/peer.ts';
import { pathOf } from './schema.ts';

/** Codex's bounds on a schema whose references repeat or go round in a circle. */
const MAX_EXPANSIONS = 32;
const MAX_NESTED_EXPANSIONS = 2;
const MAX_TYPE_BYTES = 16_000;

const SCALARS = new Map<unknown, string>([
  ['string', 'string'],
  ['number', 'number'],
  ['integer', 'number'],
  ['boolean', 'boolean'],
  ['null', 'null'],
]);

type Render = (schema: unknown) => string;

function commentOn(schema: unknown): string[] {
  const description = isFields(schema) && typeof schema.description === 'string' ? schema.description : '';
  return description.split('\n').flatMap((line) => (line.trim() ? `// ${line.trim()}` : []));
}

function objectType({ properties, required, additionalProperties }: Fields, render: Render): string {
  const entries = Object.entries(isFields(properties) ? properties : {}).sort(([a], [b]) => (a < b ? -1 : 1));
  const lines = entries.flatMap(([name, schema]) => {
    const key = /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
    const mark = Array.isArray(required) && required.includes(name) ? '' : '?';
    return [...commentOn(schema), `${key}${mark}: ${render(schema)};`];
  });
  const hasComments = lines.length > entries.length;
  const others = additionalProperties ?? entries.length === 0;
  if (others !== false) lines.push(`[key: string]: ${render(others)};`);
  if (hasComments) return `{\n  ${lines.join('\n  ')}\n}`;
  return lines.length > 0 ? `{ ${lines.join(' ')} }` : '{}';
}

function arrayType({ items, prefixItems }: Fields, render: Render): string {
  if (items !== undefined) return `Array<${render(items)}>`;
  return Array.isArray(prefixItems) ? `[${prefixItems.map(render).join(', ')}]` : 'unknown[]';
}

function plainType(schema: Fields, render: Render): string {
  const values = 'const' in schema ? [schema.const] : schema.enum;
  const variants = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(values) && values.length > 0) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (Array.isArray(variants)) return variants.map(render).join(' | ');
  if (Array.isArray(schema.allOf)) {
    const parts = schema.allOf.map(render);
    return parts.map((part) => (part.includes(' | ') ? `(${part})` : part)).join(' & ');
  }
  const implied = (schema.properties && 'object') ?? (schema.items && 'array');
  const types = [schema.type ?? implied].flat().map((type) => {
    if (type === 'object') return objectType(schema, render);
    return type === 'array' ? arrayType(schema, render) : (SCALARS.get(type) ?? 'unknown');
  });
  return types.join(' | ');
}

function typeOf(root: Fields, maxBytes: number): string {
  const open: unknown[] = [];
  let expansions = 0;
  function render(schema: unknown): string {
    if (!isFields(schema)) return schema === false ? 'never' : 'unknown';
    const { $ref } = schema;
    if ($ref === undefined) return plainType(schema, render);
    const path = pathOf($ref);
    const isSpent =
      expansions >= MAX_EXPANSIONS || open.filter((other) => other === $ref).length >= MAX_NESTED_EXPANSIONS;
    if (isSpent || (path.length === 0 && $ref !== '#')) return 'unknown';
    expansions++;
    open.push($ref);
    const type = render(path.reduce<unknown>((parent, key) => (parent as Fields | undefined)?.[key], root));
    open.pop();
    return type;
  }
  try {
    const type = render(root);
    return Buffer.byteLength(type) > maxBytes ? 'unknown' : type;
  } catch {
    // The schema is nested too deeply for the stack.
    return 'unknown';
  }
}

/** The TypeScript that tells a script how to call a tool. A generous `maxInputBytes` lets a longer type through. */
export function declaration(name: string, input: Fields, output: unknown, maxInputBytes: number): string {
  const args = typeOf(input, Math.max(maxInputBytes, MAX_TYPE_BYTES));
  const structured = isFields(output) ? typeOf(output, MAX_TYPE_BYTES) : 'unknown';
  const result = structured === 'unknown' ? 'CallToolResult' : `CallToolResult<${structured}>`;
  return `exec tool declaration:\n\`\`\`ts\ndeclare const tools: { ${name}(args: ${args}): Promise<${result}>; };\n\`\`\``;
}
