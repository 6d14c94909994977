import { type List, printValue } from '../../../config/toml/document.ts';
import { isTable, type TomlValue } from '../../../config/toml/values.ts';
import type { Shape } from '../../../contract/keys.ts';

/** How the file spells a value. */
export type Spelled = string | List | undefined;

const BOOLEANS = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);
const SECONDS_IN: Record<string, number> = { ms: 0.001, m: 60, min: 60 };

function asText(value: TomlValue, spelled: Spelled): TomlValue | undefined {
  if (typeof value === 'string' || value instanceof Date) return value;
  if (Array.isArray(value)) return value.length === 1 && typeof value[0] === 'string' ? value[0] : undefined;
  if (isTable(value)) return undefined;
  // The version `1.10` is not the number 1.1.
  return spelled === undefined ? String(value) : printValue(spelled);
}

/** `"1,000"` is left alone: a thousand to some, and one to others. */
function asInteger(
  word: string,
  { min, max = Number.MAX_SAFE_INTEGER }: Shape & { kind: 'integer' },
): bigint | undefined {
  const number = /^\d[\d_]*(?:\.0)?$/.test(word) ? Number(word.replaceAll('_', '')) : Number.NaN;
  return number >= min && number <= max ? BigInt(number) : undefined;
}

function asSeconds(word: string): TomlValue | undefined {
  const [, amount, unit = ''] = /^(\d{1,15}(?:\.\d+)?) ?(ms|s|secs?|seconds|m|min)?$/.exec(word) ?? [];
  if (amount === undefined) return undefined;
  const seconds = Number((Number(amount) * (SECONDS_IN[unit] ?? 1)).toPrecision(15));
  return Number.isInteger(seconds) ? BigInt(seconds) : seconds;
}

/** Codex matches names exactly, so as the one item of `enabled_tools` this would leave no tool at all. */
export function isWildcard(text: string): boolean {
  return /\*|^all$/i.test(text);
}

function asList(value: TomlValue, of: Shape, spelled: Spelled): TomlValue | undefined {
  if (typeof value === 'string' && (/^$|[\s,]/.test(value) || isWildcard(value))) return undefined;
  const spellings = typeof spelled === 'object' && Array.isArray(value) ? spelled.items : [{ value: spelled }];
  const items = (Array.isArray(value) ? value : [value]).map((item, index) =>
    coerce(item, of, spellings[index]?.value),
  );
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** `["NAME=value"]`, as Docker takes variables. */
function asMap(value: TomlValue): TomlValue | undefined {
  if (!Array.isArray(value)) return undefined;
  const pairs = value.flatMap((item) => {
    const [, name, text] = (typeof item === 'string' && /^([\w-]+)(?:=|: )(.*)$/s.exec(item)) || [];
    return name === undefined ? [] : [[name, text ?? ''] as const];
  });
  return new Map(pairs).size === value.length ? Object.fromEntries(pairs) : undefined;
}

/** The value of the right shape that `value` can only have meant, if there is one. */
export function coerce(value: TomlValue, shape: Shape, spelled?: Spelled): TomlValue | undefined {
  const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
  switch (shape.kind) {
    case 'string':
      return shape.nonBlank && typeof value === 'string' && !word ? undefined : asText(value, spelled);
    case 'boolean':
      return BOOLEANS.get(word);
    case 'choice':
      return shape.values.find((one) => one === word.replaceAll('-', '_'));
    case 'integer':
      return asInteger(word, shape);
    case 'seconds':
      return asSeconds(word);
    case 'list':
      return asList(value, shape.of, spelled);
    case 'map':
      return shape.of.kind === 'string' ? asMap(value) : undefined;
    case 'name-or-table':
      return typeof value === 'string' ? value : undefined;
    default:
      return undefined;
  }
}
