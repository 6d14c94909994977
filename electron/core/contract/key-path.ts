import { parse } from 'smol-toml';
import type { KeyPath } from './problem.ts';

/** A key path as TOML spells it. */
export function spellPath(path: KeyPath): string {
  return path.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join('.');
}

function keysDownTo(value: unknown): string[] {
  return Object.entries(value ?? {}).flatMap(([key, inner]) => [key, ...keysDownTo(inner)]);
}

/** The inverse of `spellPath`. Undefined if the text is anything but one dotted key. */
export function parsePath(spelled: string): string[] | undefined {
  if (/[\n#=]/.test(spelled.replace(/"[^"]*"|'[^']*'/g, ''))) return undefined;
  try {
    return keysDownTo(parse(`${spelled} = 0`));
  } catch {
    return undefined;
  }
}
