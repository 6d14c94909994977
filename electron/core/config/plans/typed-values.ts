import type { SettingChange } from '../../contract/commands/inputs.ts';
import { spellPath } from '../../contract/key-path.ts';
import type { Shape } from '../../contract/keys.ts';
import { MASK } from '../../contract/mask.ts';
import { type KeyPath, refuse } from '../../contract/problem.ts';
import type { Json } from '../../contract/reports.ts';
import { nearestName } from '../../system/nearest.ts';
import { type TomlValue, tryParseToml } from '../toml/values.ts';

function memberShape(shape: Shape | undefined, key: string): Shape | undefined {
  if (shape?.kind === 'map') return shape.of;
  return shape?.kind === 'table' && Object.hasOwn(shape.keys, key) ? shape.keys[key] : undefined;
}

export function shapeAt(root: Shape, path: KeyPath): Shape | undefined {
  return path.reduce(memberShape, root);
}

/** A whole number becomes a TOML integer, which Codex takes wherever it takes a float. */
export function toToml(value: Json): TomlValue {
  if (value === null) refuse('bad-input', { detail: 'null' });
  if (typeof value === 'number') return Number.isInteger(value) ? BigInt(value) : value;
  if (typeof value === 'string' && value.includes(MASK)) refuse('masked-value');
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(toToml);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, toToml(member)]));
}

/** Text is TOML if it parses, and else a string. Where only a string will do, `8080` and `true` are strings too. */
function fromText(text: string, shape: Shape): TomlValue {
  const parsed = tryParseToml(`value = ${text}`);
  const value = parsed && Object.keys(parsed).length === 1 ? parsed.value : undefined;
  const isText = value === undefined || (shape.kind === 'string' && !/^\s*["']/.test(text));
  if (text.includes(MASK)) refuse('masked-value');
  return isText ? text : value;
}

function refuseKey(root: Shape, path: KeyPath): never {
  const parent = shapeAt(root, path.slice(0, -1));
  const nearest = parent?.kind === 'table' && nearestName(path.at(-1) ?? '', Object.keys(parent.keys));
  const key = spellPath(path);
  return nearest ? refuse('unknown-key-near', { key, nearest }) : refuse('unknown-key', { key });
}

/** The value that a change asks for. A key that Codex would ignore can be removed, but not set. */
export function askedValue(root: Shape, { path, value, text }: SettingChange): TomlValue | undefined {
  if (value === undefined && text === undefined) return undefined;
  const shape = shapeAt(root, path) ?? refuseKey(root, path);
  return text === undefined ? toToml(value ?? null) : fromText(text, shape);
}
