import type { KeyPath } from './problem.ts';

/** A key path as TOML spells it. */
export function spellPath(path: KeyPath): string {
  return path.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join('.');
}
