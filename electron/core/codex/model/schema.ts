import { type Fields, isFields } from '../../mcp/peer.ts';

const TYPES: readonly unknown[] = ['string', 'number', 'boolean', 'integer', 'object', 'array', 'null'];
const COMPOSITIONS = ['anyOf', 'oneOf', 'allOf'];
const TABLES = ['$defs', 'definitions'];
const NESTING = ['properties', 'items', 'additionalProperties', '$ref', ...COMPOSITIONS];
const MAX_DEPTH = 3;

/** The type that Codex assumes for a schema that names none, by the first row with one of its keywords. */
const IMPLIED_TYPES = Object.entries({
  object: ['properties', 'required', 'additionalProperties'],
  array: ['items', 'prefixItems'],
  string: ['enum', 'const', 'format'],
  number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
});

const isText = (value: unknown): boolean => typeof value === 'string';
const isSchema = (value: unknown): boolean => typeof value === 'boolean' || isFields(value);
const isTableOfSchemas = (value: unknown): boolean => isFields(value) && Object.values(value).every(isSchema);
const isListOfSchemas = (value: unknown): boolean => Array.isArray(value) && value.every(isSchema);

/** The keywords that Codex keeps. A value that fails its test costs the model the whole tool. */
const KEYWORDS = Object.entries<(value: unknown) => boolean>({
  $ref: isText,
  type: () => true,
  description: isText,
  encrypted: (value) => value === false,
  enum: Array.isArray,
  items: isSchema,
  minItems: (value) => Number.isInteger(value) && Number(value) >= 0,
  properties: isTableOfSchemas,
  required: (value) => Array.isArray(value) && value.every(isText),
  additionalProperties: isSchema,
  anyOf: isListOfSchemas,
  oneOf: isListOfSchemas,
  allOf: isListOfSchemas,
  $defs: isTableOfSchemas,
  definitions: isTableOfSchemas,
});

function hasAny(schema: Fields, keywords: readonly string[]): boolean {
  return keywords.some((keyword) => keyword in schema);
}

function without(schema: Fields, keywords: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !keywords.includes(keyword)));
}

/** A copy of a schema, with `change` applied to each schema directly inside it. */
function mapChildren(schema: Fields, change: (child: Fields) => Fields): Fields {
  const child = (value: unknown): Fields => change(isFields(value) ? value : { type: 'string' });
  function changed(keyword: string, value: unknown): unknown {
    if (keyword === 'items' || (keyword === 'additionalProperties' && isFields(value))) return child(value);
    if (COMPOSITIONS.includes(keyword)) return (value as unknown[]).map(child);
    if (keyword !== 'properties' && !TABLES.includes(keyword)) return value;
    return Object.fromEntries(Object.entries(value as Fields).map(([name, entry]) => [name, child(entry)]));
  }
  return Object.fromEntries(Object.entries(schema).map(([keyword, value]) => [keyword, changed(keyword, value)]));
}

/** Throws if Codex cannot read the schema. */
function simplified(schema: Fields): Fields {
  const types = [schema.type].flat().filter((type) => TYPES.includes(type));
  if (types.length === 0 && !hasAny(schema, ['$ref', ...COMPOSITIONS])) {
    const implied = IMPLIED_TYPES.find(([, keywords]) => hasAny(schema, keywords));
    if (!implied) return {};
    types.push(implied[0]);
  }
  const filled: Fields = {
    ...(types.includes('object') && { properties: {} }),
    ...(types.includes('array') && { items: { type: 'string' } }),
    ...without(
      schema,
      TABLES.filter((table) => !isFields(schema[table])),
    ),
    ...('const' in schema && { enum: [schema.const] }),
    type: types.length > 1 ? types : types[0],
  };
  const kept = KEYWORDS.filter(([keyword]) => filled[keyword] != null);
  if (kept.some(([keyword, isValid]) => !isValid(filled[keyword]))) throw new TypeError('Unreadable schema');
  return mapChildren(Object.fromEntries(kept.map(([keyword]) => [keyword, filled[keyword]])), simplified);
}

/** The keys along a `$ref` into the same schema. Empty for any other reference. */
export function pathOf(reference: unknown): string[] {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return [];
  const pointer = process.getBuiltinModule('node:querystring').unescape(reference.slice(2));
  return pointer.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** A copy with only the definitions that the rest of the schema leads to. */
function withUsedDefinitions(schema: Fields): Fields {
  const pruned = without(schema, TABLES);
  function follow(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    const [table = '', name = ''] = pathOf((value as Fields).$ref);
    const definitions = TABLES.includes(table) && schema[table];
    if (isFields(definitions) && Object.hasOwn(definitions, name)) {
      pruned[table] ??= Object.create(null);
      const used = pruned[table] as Fields;
      if (!(name in used)) {
        used[name] = definitions[name];
        follow(used[name]);
      }
    }
    Object.values(value).forEach(follow);
  }
  if (hasAny(schema, TABLES)) follow({ ...pruned });
  return pruned;
}

function withoutDescriptions(schema: Fields): Fields {
  return mapChildren(without(schema, ['description']), withoutDescriptions);
}

function withoutDefinitions(schema: Fields): Fields {
  return TABLES.includes(pathOf(schema.$ref)[0] ?? '') ? {} : mapChildren(without(schema, TABLES), withoutDefinitions);
}

function withoutDepth(schema: Fields, depth = 0): Fields {
  return depth >= MAX_DEPTH && hasAny(schema, NESTING)
    ? {}
    : mapChildren(schema, (child) => withoutDepth(child, depth + 1));
}

function withoutCompositions(schema: Fields): Fields {
  return hasAny(schema, COMPOSITIONS) ? {} : mapChildren(schema, withoutCompositions);
}

function sizeOf(schema: Fields): number {
  return Buffer.byteLength(JSON.stringify(schema));
}

/** An input schema as Codex passes it on, or null if Codex cannot read it. It sheds detail while over `maxBytes`. */
export function modelSchema(
  inputSchema: Fields,
  maxBytes: number,
): { parameters: Fields; lostDescriptions: boolean } | null {
  try {
    const whole = simplified(withUsedDefinitions({ ...inputSchema, properties: inputSchema.properties ?? {} }));
    if (whole.type === 'null') return null;
    if (sizeOf(whole) <= maxBytes) return { parameters: whole, lostDescriptions: false };
    const bare = withoutDescriptions(whole);
    const parameters = [withoutDefinitions, withoutDepth, withoutCompositions].reduce(
      (schema, shed) => (sizeOf(schema) > maxBytes ? shed(schema) : schema),
      bare,
    );
    return { parameters, lostDescriptions: sizeOf(bare) < sizeOf(whole) };
  } catch {
    return null;
  }
}
