import { spellPath } from '../contract/key-path.ts';
import { globalKeys, pluginKeys, type Shape, type TableShape, type ValueOf } from '../contract/keys.ts';
import { t } from '../contract/messages/index.ts';
import { type KeyPath, type Problem, problem } from '../contract/problem.ts';
import { isTable, type TomlTable, type TomlValue } from './toml/values.ts';

const MAX_INTEGER = 2n ** 63n - 1n;
const MAX_SECONDS = 2 ** 64;

/** A problem at a key, before it is known which file that key came from. */
export type Fault = { readonly path: KeyPath; readonly problem: Problem };

/** Besides the servers, the keys that decide which servers there are. */
export const rootShape = {
  kind: 'table',
  keys: {
    ...globalKeys,
    mcp_servers: { kind: 'table', keys: {} },
    project_root_markers: { kind: 'list', of: { kind: 'string' } },
    projects: {
      kind: 'map',
      of: { kind: 'table', keys: { trust_level: { kind: 'choice', values: ['trusted', 'untrusted'] } } },
    },
    plugins: {
      kind: 'map',
      of: {
        kind: 'table',
        keys: {
          enabled: { kind: 'boolean' },
          mcp_servers: { kind: 'map', of: { kind: 'table', keys: pluginKeys }, since: '0.128' },
        },
      },
    },
  },
} as const;

function describeShape(shape: Exclude<Shape, { kind: 'forbidden' }>): string {
  switch (shape.kind) {
    case 'string':
      return t(shape.nonBlank ? 'expected.non-blank' : 'expected.string');
    case 'choice':
      return t('expected.choice', { values: shape.values.join(', ') });
    case 'integer':
      return shape.max
        ? t('expected.integer-range', { min: shape.min, max: shape.max })
        : t('expected.integer', { min: shape.min });
    case 'map':
      return t('expected.table');
    default:
      return t(`expected.${shape.kind}`);
  }
}

/** Quotes a value only where it cannot be a secret. */
function describeValue(value: TomlValue, shape: Shape): string {
  if (Array.isArray(value)) return t('found.list');
  if (value instanceof Date) return t('found.date');
  if (isTable(value)) return t('found.table');
  if (typeof value === 'boolean') return String(value);
  if (typeof value === 'string') {
    const quotable = ['choice', 'boolean', 'integer', 'seconds'].includes(shape.kind) || !value.trim();
    return quotable ? JSON.stringify(value.slice(0, 40)) : t('found.string');
  }
  if (shape.kind === 'string') return t('found.number');
  return typeof value === 'number' && Number.isInteger(value) ? value.toFixed(1) : String(value);
}

function readTable(table: TomlTable, shape: TableShape, path: KeyPath, faults: Fault[]): object {
  const known = Object.create(null);
  for (const [key, value] of Object.entries(table)) {
    const keyShape = Object.hasOwn(shape.keys, key) ? shape.keys[key] : undefined;
    if (keyShape || shape.closed) known[key] = read(value, keyShape ?? { kind: 'forbidden' }, [...path, key], faults);
  }
  for (const key of shape.needs?.filter((needed) => !(needed in known)) ?? []) {
    faults.push({ path, problem: problem('key-missing', { table: spellPath(path), key }) });
  }
  return known;
}

/** Every project's view of the config has the same table of projects, which would otherwise be read once for each. */
const faultless = new WeakMap<TomlTable, { readonly of: Shape; readonly entries: object }>();

function readMap(table: TomlTable, of: Shape, path: KeyPath, faults: Fault[]): object {
  const known = faultless.get(table);
  if (known?.of === of) return known.entries;
  const before = faults.length;
  const entries = Object.create(null);
  for (const [key, item] of Object.entries(table)) entries[key] = read(item, of, [...path, key], faults);
  if (faults.length === before) faultless.set(table, { of, entries });
  return entries;
}

function read(value: TomlValue, shape: Shape, path: KeyPath, faults: Fault[]): unknown {
  switch (shape.kind) {
    case 'string': {
      // Codex takes a bare date for the text that spells it.
      const text = value instanceof Date ? value.toISOString().replace(/(\.\d*[1-9])0*|\.0+/, '$1') : value;
      if (typeof text === 'string' && (!shape.nonBlank || text.trim())) return text;
      break;
    }
    case 'boolean':
      if (typeof value === 'boolean') return value;
      break;
    case 'choice':
      if (typeof value === 'string' && shape.values.includes(value)) return value;
      break;
    case 'integer':
      if (typeof value === 'bigint' && value >= shape.min && value <= (shape.max ?? MAX_INTEGER)) return Number(value);
      break;
    case 'seconds':
      if ((typeof value === 'bigint' || typeof value === 'number') && value >= 0 && value < MAX_SECONDS)
        return Number(value);
      break;
    case 'list':
      if (Array.isArray(value)) return value.map((item, index) => read(item, shape.of, [...path, `${index}`], faults));
      break;
    case 'map':
      if (isTable(value)) return readMap(value, shape.of, path, faults);
      break;
    case 'table':
      if (isTable(value)) return readTable(value, shape, path, faults);
      break;
    case 'name-or-table':
      if (typeof value === 'string') return value;
      if (isTable(value)) return readTable(value, shape.table, path, faults);
      break;
    case 'forbidden': {
      const isBearer = path.at(-1) === 'bearer_token';
      faults.push({
        path,
        problem: isBearer ? problem('bearer-token') : problem('key-forbidden', { key: spellPath(path) }),
      });
      return undefined;
    }
  }
  const params = { key: spellPath(path), expected: describeShape(shape), found: describeValue(value, shape) };
  faults.push({ path, problem: problem('wrong-value', params) });
  return undefined;
}

/** Reads a value as Codex does: unknown keys are dropped, and each value that it would reject adds a fault. */
export function readShape<S extends Shape>(
  value: TomlValue,
  shape: S,
  path: KeyPath,
  faults: Fault[],
): ValueOf<S> | undefined {
  return read(value, shape, path, faults) as ValueOf<S> | undefined;
}
