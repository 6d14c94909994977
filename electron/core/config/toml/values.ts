import { parse, type TomlTable, type TomlValue } from 'smol-toml';
import type { KeyPath } from '../../contract/problem.ts';

export type { TomlTable, TomlValue };

/** Integers are bigints and floats are numbers, because Codex tells `100` from `100.0`. Tables have no prototype. */
export function parseToml(text: string): TomlTable {
  return parse(text, { integersAsBigInt: true });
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
