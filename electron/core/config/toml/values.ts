import { parse, type TomlTable, type TomlValue } from 'smol-toml';
import type { KeyPath } from '../../contract/problem.ts';

export type { TomlTable, TomlValue };

/** One edit has its old and its new text read by the loader, the proof and the diff, next to the other layers. */
const REMEMBERED_TEXTS = 6;
const recent: { readonly text: string; readonly table: TomlTable }[] = [];

/**
 * Integers are bigints and floats are numbers, because Codex tells `100` from `100.0`. Tables have no prototype.
 * Callers share the result, so none may change it.
 */
export function parseToml(text: string): TomlTable {
  const index = recent.findIndex((entry) => entry.text === text);
  const entry = recent[index] ?? { text, table: parse(text, { integersAsBigInt: true }) };
  recent.splice(index < 0 ? REMEMBERED_TEXTS - 1 : index, 1);
  recent.unshift(entry);
  return entry.table;
}

export function tryParseToml(text: string): TomlTable | undefined {
  try {
    return parseToml(text);
  } catch {
    return undefined;
  }
}

export function isTable(value: unknown): value is TomlTable {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function valueAt(root: TomlValue | undefined, path: KeyPath): TomlValue | undefined {
  return path.reduce<TomlValue | undefined>(
    (value, key) => (isTable(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    root,
  );
}

/**
 * A copy of `root` with `value` at `path`, or with nothing there.
 * Calls that share `copies` change their earlier results in place, so that a long run of them copies each table once.
 */
export function withValue(
  root: TomlTable,
  [key, ...rest]: KeyPath,
  value: TomlValue | undefined,
  copies?: Set<TomlTable>,
): TomlTable {
  if (key === undefined) return isTable(value) ? value : {};
  const copy: TomlTable = copies?.has(root) ? root : Object.assign(Object.create(null), root);
  copies?.add(copy);
  const child = copy[key];
  const next = rest.length > 0 ? withValue(isTable(child) ? child : {}, rest, value, copies) : value;
  if (next === undefined) delete copy[key];
  else copy[key] = next;
  return copy;
}

/** The order of a table's keys does not count. */
export function sameValue(a: TomlValue | undefined, b: TomlValue | undefined): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (isTable(a) && isTable(b)) {
    const keys = Object.keys(a);
    return (
      keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameValue(a[key], b[key]))
    );
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  }
  return a instanceof Date && b instanceof Date && a.toISOString() === b.toISOString();
}

/** The values that are not tables, each with its path. */
export function leavesOf(value: TomlValue, path: KeyPath): { path: KeyPath; value: TomlValue }[] {
  if (!isTable(value)) return [{ path, value }];
  return Object.entries(value).flatMap(([key, member]) => leavesOf(member, [...path, key]));
}
